"""Odds take short cuts. Here they are held to the game itself, which takes none."""

from collections import Counter
from fractions import Fraction
from itertools import groupby

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tablebox.files.text import BadFile
from tablebox_rules.game import new_game
from tablebox_rules.odds.next_draw import next_draw
from tablebox_rules.odds.paths import chances
from tablebox_rules.odds.report import report
from tablebox_rules.play import play
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.risus.system import UnitActs
from tests.odds.building import JOKER, ask, card
from tests.scenarios import written

CARDS = st.fixed_dictionaries(
    {
        "side": st.sampled_from(["Red", "Red", "Black", "Blue", None]),
        "value": st.integers(0, 4),
        "copies": st.sampled_from([1, 1, 2]),
        "stop": st.sampled_from([False, False, False, True]),
        "shuffle": st.sampled_from([None, None, None, None, "at-once", "turn-end"]),
    }
)


@st.composite
def decks(draw, most=4, largest=8, **fixed):
    cards = draw(st.lists(CARDS, min_size=2, max_size=most))
    assume(sum(details["copies"] for details in cards) <= largest)
    options = {
        "runs": draw(st.sampled_from(["full", "damped", "alternate"])),
        "shuffle": draw(st.sampled_from(["turn-end", "when-empty"])),
        "stops": draw(st.integers(1, max(1, sum(c["stop"] for c in cards)))),
        "cards": [card(f"c{n}", **details) for n, details in enumerate(cards)],
    }
    try:
        return written("deck", more=[{"name": "Blue"}], **options | fixed)
    except BadFile:
        assume(False)


def every_order(game, shuffles):
    """The cards drawn before the last of so many shuffles, since the one before."""
    start = new_game(game)

    def deal(luck):
        deck = start.activation
        for _ in range(shuffles):
            seen = []
            while not (seen and seen[-1].shuffled):
                index = luck("deck").choose(deck.pile.left)
                deck, drawn = game.system.turn_card(deck, index, start.roster)
                seen.append(drawn)
        return tuple(seen)

    return chances(deal)


def check(questions, orders):
    def same(spread, reading):
        expected = Counter()
        for order, chance in orders.items():
            expected[reading(order)] += chance
        assert spread.chances == expected

    def runs(order):
        acting = (drawn for drawn in order if drawn.activations)
        return [(side, list(run)) for side, run in groupby(acting, lambda drawn: drawn.side)]

    def red(cards):
        return sum(drawn.activations for drawn in cards if drawn.side == "Red")

    same(questions.length(), len)
    same(questions.empty_turn(), lambda order: any(drawn.empty_turn for drawn in order))
    same(questions.activations("Red"), red)
    same(questions.shut_out("Red"), lambda order: not red(order))
    same(questions.longest_run(), lambda o: max((len(run) for _, run in runs(o)), default=0))
    same(questions.biggest_burst("Red"), lambda o: max((red(r) for _, r in runs(o)), default=0))
    for name, spread in questions.cards_that_come_up().items():
        same(spread, lambda order, name=name: any(drawn.card == name for drawn in order))


@given(decks())
def test_any_small_deck(game):
    check(ask(game), every_order(game, shuffles=1))


@given(decks(most=3, largest=4, runs="damped", carry_run=True))
def test_a_carried_run(game):
    check(ask(game, "after_a_shuffle"), every_order(game, shuffles=2))


@given(decks(), st.integers(0, 6))
def test_the_next_draw_of_any_small_deck(game, draws):
    state = new_game(game)
    for _ in range(draws):
        state, _ = play(game, state, Draw(), "seed")

    def label(luck):
        _, drawn = game.system.draw(state.activation, state.roster, luck)
        return None if drawn.passed_over else drawn.card

    expected, odds = chances(label), dict(next_draw(game, state))
    assert odds.get("Passed over", 0) == expected.pop(None, 0)
    assert {name: odds[name] for name in expected} == expected


def test_the_next_draw_of_a_huge_deck_is_by_side():
    sizes = {"units": 3000}, {"units": 1999}
    game = written("deck", *sizes, per_unit="card", cards=[JOKER], runs="alternate")
    odds = next_draw(game, state := new_game(game))
    assert [(label, p * 5000) for label, p in odds] == [
        ("Red", 3000),
        ("Black", 1999),
        ("Joker", 1),
    ]
    state, outcome = play(game, state, Draw(), "seed")
    assert dict(next_draw(game, state))[outcome.result.side] == 0


def test_the_next_draw_of_other_systems():
    def after(game, draws):
        state = new_game(game)
        for _ in range(draws):
            state, _ = play(game, state, Draw(), "seed")
        return {label: str(chance) for label, chance in next_draw(game, state)}

    duel, risus = written("duel"), written("risus", {"companies": 1}, {"companies": 1})
    assert after(duel, 0) == {"Red leads": "2/5", "Black leads": "2/5", "Tie, redraw": "1/5"}
    assert list(after(duel, 1).values()) == ["1"]
    assert after(written("alternating"), 0)["Red 4"] == "1/6"
    assert after(risus, 0) == {"Red leads": "1/2", "Black leads": "1/2"}
    assert after(risus, 3)["0 successes"] == "8/27"
    assert after(written("wager"), 1) == {}


@pytest.mark.parametrize("method", [1, 2])
def test_risus_odds_match_long_play(method):
    def side(companies, platoons, squads):
        return {"companies": companies, "platoons": platoons, "squads": squads, "auto": True}

    blue = {"name": "Blue", **side(1, 1, 1)}
    game = written("risus", side(2, 1, 2), side(1, 2, 1), more=[blue], method=method)
    odds, state, turns = report(game), new_game(game), 600
    seen = Counter()
    while state.turn <= turns:
        leading = not state.activation.order
        state, outcome = play(game, state, Draw(), "seed")
        if leading:
            seen[outcome.result.side] += 1
        elif isinstance(outcome.result, UnitActs):
            seen[outcome.result.activation.unit] += outcome.result.activation.held
    for name, chance in odds["leads"].items():
        assert seen[name] / turns == pytest.approx(Fraction(chance), abs=0.05)
    for name, average in odds["actions_mean"].items():
        assert seen[name] / turns == pytest.approx(Fraction(average), rel=0.2)
    assert sum(map(Fraction, odds["leads"].values())) == 1
