"""Wagered actions, and the secrecy of the cards."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tablebox_rules.play import concealed, dealt_anew
from tablebox_rules.playing_cards import PACK
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.wager import Lay, Pass, Revealed
from tablebox_rules.values import Refused
from tests.rules.commands import random_command
from tests.rules.table import Table
from tests.scenarios import written

WAGERS = ("wager", "wager-all-play", "wager-real-cards", "wager-solo")


def opened(scenario="wager-real-cards", seed=0):
    table = Table(scenario, seed)
    table.draw()
    return table


def wager(table, **bids):
    """Lay these cards, reveal them, and open the next wager. Gives who acted, in order."""
    for seat, card in bids.items():
        table.do(Lay(seat, card))
    acting = [table.draw()]
    while acting[-1].place < len(acting[-1].order):
        acting.append(table.draw())
    table.draw()
    return [go.seats for go in acting]


def secrets(state):
    return {*sum(state.hands.values(), ()), *state.laid.values()} - {""}


def test_owners_act_from_the_ace_down_and_equal_ranks_by_suit():
    table = opened()
    assert wager(table, red="2S", black="AC", blue="KS") == [("Black",), ("Blue",), ("Red",)]
    assert wager(table, red="9C", black="9D", blue="9H") == [("Blue",), ("Black",), ("Red",)]
    assert wager(table, red="10H", black="10S") == [("Black",), ("Red",)]


def test_equal_ranks_may_act_together():
    table = opened(written("wager", dealer="players", ties="together"))
    assert wager(table, red="9C", black="9D") == [("Black", "Red")]


def test_if_no_one_opens_the_lead_must_and_the_lead_rotates():
    table = opened()
    for lead, others, card in (("Red", "black blue", "2S"), ("Black", "blue red", "3S")):
        assert table.game.current.result.asked == lead
        table.refuses(Draw(), f"{lead} must")
        for seat in (lead, *others.split()):
            bidding = table.do(Pass(seat))
        assert (bidding.asked, bidding.must) == (lead, True)
        table.refuses(Pass(lead), "must lay")
        assert table.draw(card).asked == others.split()[0].title()
        wager(table)


def test_a_card_laid_stays_laid():
    table = opened()
    table.do(Lay("blue", "AS"))
    table.refuses(Pass("blue"), "stays laid")
    table.refuses(Lay("blue", "KS"), "stays laid")


def test_a_last_player_plays_out_singly_and_then_all_52_are_back():
    table = opened()
    for rank in "234":
        wager(table, red=f"{rank}S", blue=f"{rank}H")
    table.refuses(Lay("red", "AS"), "no cards left")
    for rank in "234":
        table.refuses(Pass("black"), "must lay")
        assert table.game.turn == 1
        assert wager(table, black=f"{rank}C") == [("Black",)]
    assert table.game.current.result.holding == {"Red": 3, "Black": 3, "Blue": 3}
    assert (table.game.turn, wager(table, red="2S")) == (2, [("Red",)])


def test_all_must_play():
    table = opened("wager-all-play")
    table.do(Lay("red", table.state.hands["Red"][0]))
    table.refuses(Pass("blue"), "must lay")
    table.refuses(Draw(), "Black must lay")


@pytest.mark.parametrize("name", WAGERS)
def test_no_result_refusal_or_concealed_game_holds_a_hidden_card(name):
    table, rng, reveals = Table(name), Random(5), 0
    for _ in range(600):
        try:
            result = table.do(random_command(table.scenario, table.game, rng))
        except Refused as refusal:
            result = str(refusal)
        reveals += isinstance(result, Revealed) and result.irreversible
        offers = list(table.scenario.system.offers(table.state, table.game.roster))
        public = msgspec.json.encode([result, offers, concealed(table.scenario, table.game)])
        assert not [card for card in secrets(table.state) if card.encode() in public]
    assert reveals > 10


def test_a_wrong_card_gets_the_same_refusal_whoever_has_it():
    table = opened("wager")
    laid, held, _ = table.state.hands["Black"]
    table.do(Lay("black", laid))
    for card in (laid, held, next(card for card in PACK if card not in secrets(table.state))):
        table.refuses(Lay("red", card), "^That card is not in Red's hand.$")


@pytest.mark.parametrize("seed", range(25))
def test_the_boxs_bids_do_not_depend_on_anyone_elses_cards(seed):
    start = opened("wager-solo", seed)
    spare = [card for card in PACK if card not in secrets(start.state)]
    bids = []
    for hand in (tuple(spare[:3]), tuple(spare[-3:])):
        table = Table(start.scenario, seed)
        state = replace(start.state, hands={**start.state.hands, "Red": hand})
        table.game = replace(start.game, activation=state)
        table.do(Lay("red", hand[0]))
        bids.append({seat: card for seat, card in table.state.laid.items() if seat != "Red"})
    assert bids[0] == bids[1]


def test_nobody_may_see_or_play_the_boxs_hand():
    table = opened("wager-solo")
    system, roster = table.scenario.system, table.game.roster
    assert len(system.peek(table.state, "red", roster)) == 3
    with pytest.raises(Refused, match="The box plays Black"):
        system.peek(table.state, "black", roster)
    table.refuses(Lay("black", table.state.hands["Black"][0]), "The box plays Black")


def test_a_concealed_game_is_dealt_anew_without_the_cards_already_played():
    table = opened("wager")
    played = table.state.hands["Red"][0]
    wager(table, red=played)
    hidden = concealed(table.scenario, table.game)
    for seed in range(40):
        state = dealt_anew(table.scenario, hidden, str(seed)).activation
        assert len(secrets(state) - {played}) == 8
