"""Portable initiative in its three forms, and the command pack."""

from collections import Counter
from itertools import groupby, pairwise

import pytest

from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.play import rewound
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.duel import DuelWaiting, GoFirst
from tests.rules.table import Table, agrees
from tests.scenarios import written


def cards(pile):
    return {card.name: copies for card, copies in zip(pile.cards, pile.copies, strict=True)}


def acts(table, *names):
    return [table.draw(name).activations for name in names]


@pytest.mark.parametrize(("packs", "copies"), [(1, 2), (2, 4)])
def test_the_deck_is_built_around_half_the_units_rounded_up(packs, copies):
    deck = cards(Table(written("portable", 9, 8, packs=packs)).state.pile)
    values = ("Red 4", "Red 5", "Red 6", "Black 3", "Black 4", "Black 5")
    assert deck == {**dict.fromkeys(values, copies), "Joker": 1}


def test_the_designers_example():
    moves = ("black 5", "red 6", "red 4", "red 5", "joker", "red 5")
    assert acts(Table("portable-damped"), *moves) == [5, 6, 3, 3, 0, 5]
    assert acts(Table("portable"), *moves) == [5, 6, 4, 5, 0, 5]
    assert acts(Table("portable-carry-run"), *moves) == [5, 6, 3, 3, 0, 2]


def test_damping_stops_at_one_and_the_other_side_ends_it():
    table = Table(written("portable", 2, 30, runs="damped"))
    assert acts(table, "red 0", "red 2", "red 1", "black 16", "red 2") == [1, 1, 1, 16, 2]


def test_earlier_stop_cards_are_shown_and_end_no_run():
    table = Table(written("portable", runs="damped", stop="four-kings"))
    table.draw("red 6")
    kings = [table.draw("king") for _ in range(3)]
    assert [(king.stop, king.shuffled) for king in kings] == [((n, 4), False) for n in (1, 2, 3)]
    assert acts(table, "red 6") == [5]
    assert table.draw("king of clubs").shuffled


def test_alternate_passes_over_a_sides_cards_in_one_press():
    table = Table("portable-alternate")
    drawn = [table.draw() for _ in range(500)]
    for one, following in pairwise(drawn):
        assert one.side is None or one.side != following.side
        assert {name.split()[0] for name in following.passed} <= {one.side}
    assert any(card.passed for card in drawn)


def test_real_playing_cards_go_by_colour_and_must_be_left():
    table = Table("portable")
    assert [table.draw(name).card for name in ("6 of hearts", "6D", "4S")] == [
        *("Red 6", "Red 6", "Black 4")
    ]
    table.refuses(Draw("red 6"), "No Red 6 is left")
    table.refuses(Draw("red 9"), "This deck has no")


@pytest.mark.parametrize(("name", "after"), [("portable", 6), ("portable-recount", 5)])
def test_recount_follows_losses_at_the_shuffle_and_not_before(name, after):
    table = Table(name)
    table.draw("black 5")
    table.do(Lose("red"))
    table.do(Lose("red"))
    assert acts(table, "red 6", "joker") == [6, 0]
    assert max(card.value for card in table.state.pile.cards if card.side == "Red") == after
    table.do(Reinforce("red"))
    assert acts(table, "joker", "red 6") == [0, 6]


def test_undoing_a_joker_restores_the_pile_and_the_run():
    table = Table("portable-damped")
    acts(table, "red 6", "red 6")
    before = table.game
    table.draw("joker")
    table.game = rewound(table.game, before)
    table.refuses(Draw("red 6"), "No Red 6")
    assert acts(table, "red 5") == [3]


def test_the_command_pack_follows_ability_and_packs():
    assert cards(Table("command-four-packs").state.pile) == {"Red": 32, "Black": 24, "Joker": 4}
    sides = ({"commander": "poor"}, {"commander": 11})
    assert cards(Table(written("command", *sides)).state.pile) == {
        "Red": 4,
        "Black": 11,
        "Joker": 1,
    }


def test_the_first_joker_ends_a_command_turn_even_an_empty_one():
    table = Table("command-four-packs")
    joker = table.draw("joker")
    assert (joker.empty_turn, joker.shuffled, table.game.turn) == (True, True, 2)
    assert acts(table, "red", "red") == [1, 1]
    assert not table.draw("joker").empty_turn


@pytest.mark.parametrize(
    ("name", "empty", "shut_out", "mean", "long_run"),
    [
        ("portable", 1 / 13, 1 / 7, 15, 449 / 3003),
        ("portable-damped", 1 / 13, 1 / 7, 1561 / 117, 449 / 3003),
        ("portable-two-jokers", 1 / 91, 1 / 28, 20, 4516 / 21021),
        ("portable-four-kings", 1 / 1820, 1 / 210, 24, 2566 / 9555),
        ("command", 1 / 15, 1 / 9, 4, 1173 / 5005),
    ],
)
def test_long_games_agree_with_the_exact_figures(name, empty, shut_out, mean, long_run):
    table, count = Table(name), 2500
    turns = [[card for card in table.turn() if card.side] for _ in range(count)]
    red = [sum(card.activations for card in turn if card.side == "Red") for turn in turns]
    runs = [[len(list(run)) for _, run in groupby(card.side for card in turn)] for turn in turns]
    assert agrees(turns.count([]), empty, count)
    assert agrees(red.count(0), shut_out, count)
    assert agrees(sum(max(run, default=0) >= 4 for run in runs), long_run, count)
    assert sum(red) / count == pytest.approx(mean, rel=0.045)


def test_alternating_sides_take_turns_and_the_die_shifts_the_iv():
    table = Table(written("alternating", 10, 1))
    rolls = [table.draw() for _ in range(1200)]
    assert all(one.side != following.side for one, following in pairwise(rolls))
    for side, by_die in (("Red", (4, 4, 5, 5, 6, 6)), ("Black", (1, 1, 1, 1, 2, 2))):
        seen = {(roll.die, roll.activations) for roll in rolls if roll.side == side}
        assert seen == set(enumerate(by_die, start=1))
    assert all(agrees(count, 1 / 6, 1200) for count in Counter(r.die for r in rolls).values())


def test_the_first_alternating_side_is_drawn_by_lot():
    scenario = written("alternating")
    assert agrees(sum(Table(scenario, n).draw().side == "Red" for n in range(300)), 1 / 2, 300)


def test_in_a_duel_the_higher_card_acts_first_and_each_with_its_own_value():
    table = Table(written("duel", 10, 3))
    assert cards(table.state.piles[0]) == {f"Red {value}": 2 for value in range(3, 8)}
    assert table.draw("black 0") == DuelWaiting(("Red",))
    table.refuses(Draw("black 1"), "already turned")
    goes = [table.draw("red 3"), table.draw()]
    assert [(go.side, go.activations) for go in goes] == [("Red", 3), ("Black", 1)]


def test_a_tied_duel_is_drawn_again_or_rolled_for():
    table = Table("duel")
    table.draw("red 5")
    assert table.draw("black 5").tied
    table = Table("duel-dice")
    table.draw("red 5")
    won = table.draw("black 5")
    assert won.dice[0] > won.dice[1]
    assert table.do(GoFirst(won.other_side)).side == won.other_side
    assert table.draw().side == won.side
    table.refuses(GoFirst("red"), "winner of a roll-off")


def test_duel_decks_are_shuffled_after_the_second_joker():
    table = Table("duel-jokers")
    table.draw("red joker")
    first = table.draw("black 3")
    assert (first.side, first.value, first.shuffled, first.shuffle_due) == ("Red", 5, False, True)
    table.draw()
    table.draw("red 7")
    assert table.draw("black joker").shuffled
    assert [sum(pile.left) for pile in table.state.piles] == [11, 11]


@pytest.mark.parametrize(("compare", "red_leads"), [("value", 19 / 22), ("offset", 1 / 2)])
def test_the_bigger_army_leads_a_duel_more_often_unless_offset(compare, red_leads):
    table = Table(written("duel", 12, 8, compare=compare))
    leads = sum(table.turn()[0].side == "Red" for _ in range(2000))
    assert agrees(leads, red_leads, 2000)


def test_players_with_real_cards_are_told_to_shuffle_even_after_a_tie():
    table = Table("duel-jokers")
    table.draw("red joker")
    assert table.draw("black joker") == DuelWaiting(("Red", "Black"), tied=True, shuffled=True)
