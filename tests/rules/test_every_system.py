"""What holds for every built-in scenario, whatever the players do."""

from collections import Counter
from random import Random

import msgspec
import pytest

from tablebox_rules.action.shots import Blast, He
from tablebox_rules.game import Game, Outcome
from tablebox_rules.play import AnyCommand, Back, Shuffle, concealed, dealt_anew, rewound
from tablebox_rules.playing_cards import PACK
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.deck import CardDrawn, Deck
from tablebox_rules.systems.duel import Duelling
from tablebox_rules.systems.wager import Bidding, Lay, Wagering
from tablebox_rules.values import Refused
from tests.rules.commands import random_command
from tests.rules.table import BUILT_IN_NAMES, Table

every_scenario = pytest.mark.parametrize("name", BUILT_IN_NAMES)


def survives_json(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind) == value


def piles(game):
    state = game.activation
    own = [state.pile] if isinstance(state, Deck) else []
    return [game.action_deck, *own, *(state.piles if isinstance(state, Duelling) else ())]


@every_scenario
def test_each_card_is_in_one_place_and_there_is_always_one_to_draw(name):
    table = Table(name)
    for before, command, result in table.wander(500):
        assert table.game.action_deck.copies == (1,) * 50
        for pile in piles(table.game):
            assert all(0 <= n <= copies for n, copies in zip(pile.left, pile.copies, strict=True))
            assert not pile.empty
        if isinstance(result, CardDrawn) and not result.shuffled:
            old, new = before.activation.pile, table.state.pile
            gone = {c.name: a - b for c, a, b in zip(old.cards, old.left, new.left, strict=True)}
            assert Counter(gone) == Counter((*result.passed, result.card)), command
            assert new.copies == old.copies
        if isinstance(state := table.state, Wagering) and state.bidding:
            cards = [*sum(state.hands.values(), ()), *state.laid.values(), *state.played]
            assert len(cards) == 3 * len(state.hands)
            assert max(Counter(filter(None, cards)).values(), default=1) == 1


@every_scenario
def test_no_command_alters_the_game_that_it_was_given(name):
    table, rng, refusals = Table(name), Random(1), 0
    for _ in range(200):
        before, saved = table.game, msgspec.json.encode(table.game)
        try:
            table.do(random_command(table.scenario, before, rng))
        except Refused:
            refusals += 1
        assert msgspec.json.encode(before) == saved
    assert 0 < refusals < 150


@every_scenario
def test_everything_survives_being_saved(name):
    table = Table(name, seed=2)
    assert survives_json(table.scenario, Scenario)
    for _, command, _ in table.wander(200):
        assert survives_json(command, AnyCommand)
        assert survives_json(table.outcome, Outcome)
        assert survives_json(table.game, Game)


@every_scenario
def test_a_grenade_in_between_changes_no_activation(name):
    quiet, noisy = Table(name), Table(name)
    for _ in range(60):
        offers = quiet.scenario.system.offers(quiet.state, quiet.game.roster)
        command = next(iter(offers), Draw())
        if isinstance(result := quiet.game.current.result, Bidding) and result.must:
            unplayed = (
                c for c in PACK if c not in (*quiet.state.played, *quiet.state.laid.values())
            )
            command = Lay(result.asked, quiet.state.hands[result.asked][0] or next(unplayed))
        noisy.do(He())
        noisy.do(Blast(4))
        assert noisy.do(command) == quiet.do(command)


@every_scenario
def test_undoing_and_asking_again_gives_the_same_answer(name):
    table = Table(name, seed=3)
    again = Table(table.scenario, seed=3)
    for before, command, result in table.wander(150):
        if not isinstance(command, Shuffle):
            again.game = rewound(table.game, before)
            assert again.do(command) == result
            assert again.state == table.state
            assert again.outcome.seen_before == (before.streams != table.game.streams)


@every_scenario
def test_whatever_is_offered_is_accepted(name):
    table = Table(name, seed=4)
    trial = Table(table.scenario)
    for _ in table.wander(100):
        trial.game = msgspec.structs.replace(table.game, aside=None)
        start = trial.game
        for offer in table.scenario.system.offers(table.state, table.game.roster):
            trial.game = start
            trial.do(offer)
            assert trial.state != start.activation
        assert (
            dealt_anew(table.scenario, concealed(table.scenario, start), "new").turn == start.turn
        )


def test_shuffling_the_rest_changes_what_an_undone_draw_would_give():
    changed = 0
    for seed in range(60):
        table = Table("portable", seed)
        start, seen = table.game, table.draw()
        table.game = rewound(table.game, start)
        table.do(Shuffle())
        assert table.state == start.activation
        changed += table.draw() != seen
        assert not table.outcome.seen_before
    assert changed > 40


def test_a_shot_interrupts_the_activation_and_back_returns_to_it():
    table = Table("portable")
    drawn = table.draw()
    table.do(He())
    table.refuses(Draw(), "Finish its blast")
    table.do(Back())
    assert table.game.in_force.result == drawn
    table.refuses(Back(), "nothing to go back")
