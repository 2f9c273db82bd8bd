"""Decks that a scenario writes out, and how losses and reinforcements reach them."""

from collections import Counter

import pytest

from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.deck_system import AddCard, EndTurn, HoldCard, RemoveCard
from tests.rules.table import Table, agrees
from tests.scenarios import written

RED, BLACK = {"name": "Red", "copies": 3}, {"name": "Black", "copies": 3}
END = {"name": "End", "stop": True}


def deck(*cards, **options):
    return Table(written("deck", cards=list(cards), **options))


def rest_of_turn(table):
    return Counter(drawn.card for drawn in table.turn())


def test_the_colour_deck_and_the_dice_bag_are_drawn_to_the_end():
    assert rest_of_turn(Table("colour-deck")) == {"Red": 26, "Black": 26}
    assert rest_of_turn(Table("dice-bag")) == {"Red": 8, "Black": 8}


@pytest.mark.parametrize(("acted", "this_turn"), [(None, 6), (False, 6), (True, 7)])
def test_a_lost_unit_takes_a_token_out(acted, this_turn):
    table = Table("dice-bag")
    table.draw("red")
    table.do(Lose("red", acted))
    assert rest_of_turn(table) == {"Red": this_turn, "Black": 8}
    assert rest_of_turn(table) == {"Red": 7, "Black": 8}
    table.do(Reinforce("red"))
    assert rest_of_turn(table) == {"Red": 8, "Black": 8}


def test_losing_the_last_token_in_the_bag_ends_the_turn():
    table = Table(written("deck", 1, 2, per_unit="token"))
    table.draw("red")
    table.draw("black")
    assert table.do(Lose("black")).turn_ends
    assert rest_of_turn(table) == {"Red": 1, "Black": 1}


def test_a_held_token_stays_out_for_one_turn():
    table = Table("dice-bag")
    table.draw("red")
    table.do(HoldCard("red"))
    assert [rest_of_turn(table)["Red"] for _ in range(3)] == [7, 7, 8]


def test_the_tea_break_lists_who_never_came_up():
    table = Table("tea-break")
    for name in ("lieutenant", "1 section", "2 section", "leutnant", "1 gruppe"):
        table.draw(name)
    table.do(Lose("2 gruppe"))
    table.do(Reinforce("panzer"))
    assert table.draw("tea break").missed == ("Vickers", "MG 42", "Panzer")


def test_a_named_card_comes_and_goes_with_its_unit():
    table = Table("tea-break")
    table.refuses(Draw("carriers"), "No Carriers is left")
    table.refuses(Lose("british"), "Name the unit")
    table.do(Reinforce("British", "Piat team"))
    assert table.draw("piat team").side == "British"
    table.do(Lose("vickers"))
    table.do(EndTurn())
    table.refuses(Draw("vickers"), "No Vickers is left")
    table.refuses(Lose("vickers"), "not on the table")
    table.refuses(Reinforce("German", "lieutenant"), "is taken")


def test_the_second_end_chit_ends_the_turn():
    table = Table("chit-cup")
    turns = [rest_of_turn(table) for _ in range(1000)]
    assert {turn["End chit"] for turn in turns} == {2}
    assert agrees(sum(turn["Guard"] for turn in turns), 2 / 3, 1000)


def test_a_card_can_shuffle_at_once_without_ending_the_turn():
    table = deck(RED, BLACK, {"name": "Chaos", "shuffle": "at-once", "text": "All change."})
    table.draw("red")
    chaos = table.draw("chaos")
    assert (chaos.shuffled, chaos.turn_ends, chaos.text) == (True, False, "All change.")
    assert sum(table.state.pile.left) == 7


def test_a_deck_can_run_on_until_a_card_calls_for_a_shuffle():
    bell = {"name": "Bell", "shuffle": "turn-end"}
    table = deck(RED, BLACK, {**END, "copies": 3}, bell, shuffle="when-empty")
    end = table.draw("end")
    assert (end.turn_ends, end.shuffled) == (True, False)
    assert table.draw("bell").shuffle_due
    assert table.draw("end").shuffled


def test_cards_are_added_and_removed_drawn_or_not():
    table = deck(RED, BLACK, {"name": "Air strike", "side": "red", "value": 2, "reserve": True})
    table.refuses(RemoveCard("air strike"), "No Air strike is in play")
    table.refuses(RemoveCard("red", drawn=True), "No Red has been drawn")
    table.draw("red")
    for change in (AddCard("air strike"), RemoveCard("red", drawn=True), RemoveCard("black")):
        table.do(change)
    assert rest_of_turn(table) == rest_of_turn(table) == {"Red": 2, "Black": 2, "Air strike": 1}


def test_the_deck_is_never_left_with_nothing_to_draw():
    deck({"name": "Red"}, END).refuses(RemoveCard("red"), "not just a stop card")
    deck({"name": "Red"}).refuses(HoldCard("red"), "nothing to draw")


@pytest.mark.parametrize("name", ["AC", "2C", "King of Spades"])
def test_a_cards_own_name_comes_before_the_playing_card_that_it_resembles(name):
    assert deck(RED, BLACK, {"name": name, "side": "Red"}).draw(name.lower()).card == name
