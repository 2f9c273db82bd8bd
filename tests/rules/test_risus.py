"""Command dice, by both methods."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.systems.risus.system import Give, Initiative, Spend, TurnOver, UnitActs
from tests.rules.table import Table, agrees
from tests.scenarios import written


def company(method, red=None, **options):
    side = {"companies": 1}
    return written("risus", side | (red or {}), side, method=method, **options)


def fives_and_sixes(dice):
    return dice.count(5) + dice.count(6)


def acting(scenario, unit, held, *first):
    """A game in whose first turn this unit is acting with so many successes."""
    for seed in range(5000):
        table = Table(scenario, seed)
        for command in first:
            table.do(command)
        while not (result := table.draw()).turn_ends:
            if isinstance(result, UnitActs) and result.activation.unit == unit:
                if result.activation.held == held:
                    return table
                break
    raise AssertionError(f"{unit} never holds {held}")


def activations(results):
    for result in results:
        yield from getattr(result, "passed", ())
        if isinstance(result, UnitActs):
            yield result.activation


def busy_turn(table, rng):
    """Play a turn in which HQs give most away. Gives each activation as it was left."""
    order, done = table.draw(), []
    while True:
        result = table.draw()
        done += result.passed
        if isinstance(result, TurnOver):
            return order, done
        while offers := list(table.scenario.system.offers(table.state, table.game.roster)):
            again = [Give(name) for name in result.activation.given if Give(name) in offers]
            result = table.do(rng.choice(rng.choice((offers[:1], offers, again or offers))))
        done.append(result.activation)


def test_three_successes_move_and_shoot_or_shoot_twice():
    table = acting(company(2), "Red A1.1", 3)
    start = table.game
    assert [table.do(Spend(action)).activation.held for action in ("move", "shoot")] == [2, 1]
    table.refuses(Spend("shoot"), "costs 2 successes, and Red A1.1 has 1")
    table.game = start
    assert [table.do(Spend("shoot")).activation.held for _ in range(2)] == [2, 0]
    table.refuses(Spend("move"), "costs 1 success")


def test_a_scenario_may_add_actions():
    table = acting(company(2, actions=["dig in"]), "Red A1.1", 1)
    table.refuses(Spend("shot"), "Did you mean 'shoot'")
    assert table.do(Spend("Dig-in")).activation.spent == ("dig in",)


def test_long_games_agree_with_the_exact_figures():
    table = Table(company(2))
    turns = [table.turn() for _ in range(500)]
    totals = [list(turn[0].totals.values()) for turn in turns]
    assert all(first >= second for first, second in totals)
    assert agrees(sum(first == second for first, second in totals), 1921 / 6561, 500)
    assert agrees(sum(turn[0].side == "Red" for turn in turns), 1 / 2, 500)
    rolls = [a for turn in turns for a in activations(turn) if len(a.dice) == 3]
    assert len(rolls) == 500 * 24
    assert agrees(sum(not roll.held for roll in rolls), 8 / 27, len(rolls))


def test_each_company_hq_keeps_its_own_successes_even_after_a_tie():
    table = Table(company(1, {"companies": 2}))
    for _ in range(60):
        initiative, *rest = table.turn()
        rolled = {roll.unit: fives_and_sixes(roll.dice) for roll in initiative.rolls}
        assert initiative.totals["Red"] == rolled["Red A HQ"] + rolled["Red B HQ"]
        assert {a.unit: a.held for a in activations(rest)} == rolled


@pytest.mark.parametrize("method", [1, 2])
@pytest.mark.parametrize("auto", [False, True])
def test_successes_are_never_created_or_carried_over(method, auto):
    table, rng = Table(company(method, {"auto": auto})), Random(1)
    for _ in range(60):
        initiative, done = busy_turn(table, rng)
        for a in done:
            price = 2 * len(a.spent) - len(set(a.spent))
            assert fives_and_sixes(a.dice) + a.received == a.held + len(a.given) + price
        given = Counter(name for a in done for name in a.given)
        if method == 1:
            given.update(roll.unit for roll in initiative.rolls)
            assert Counter(a.unit for a in done) == given
            assert not any(a.received for a in done)
        else:
            assert sorted(a.unit for a in done) == sorted(table.game.roster.by_name)
            assert Counter({a.unit: a.received for a in done}) == given


def test_method_1_hqs_wake_only_whom_they_may():
    table = acting(company(1), "Red A HQ", 4)
    table.refuses(Give("Black A1 HQ"), "not under")
    table.refuses(Give("Red A HQ"), "not under")
    for unit in ("Red A1 HQ", "Red A1 HQ", "Red A2.1"):
        table.do(Give(unit))
    table.refuses(Give("Red A2.1"), "only once")


@pytest.mark.parametrize(("squads", "second_allowed"), [(1, True), (2, False)])
def test_a_squad_gets_a_second_activation_only_with_more_successes_than_squads(
    squads, second_allowed
):
    scenario = company(1, {"squads": squads})
    for seed in count():
        table = Table(scenario, seed)
        if table.draw().side == "Red" and getattr(table.draw(), "side", "") == "Red":
            table.do(Give("Red A1 HQ"))
            if isinstance(hq := table.draw(), UnitActs) and (hq.side, hq.activation.held) == (
                "Red",
                2,
            ):
                break
    table.refuses(Give("Red A2.1"), "not under")
    table.do(Give("Red A1.1"))
    if second_allowed:
        assert table.do(Give("Red A1.1")).activation.given == ("Red A1.1",) * 2
    else:
        table.refuses(Give("Red A1.1"), "more successes than squads")


def test_method_2_gifts_go_down_the_chain_only():
    table = acting(company(2), "Red A HQ", 2)
    table.do(Give("Red A3.3"))
    assert {a.unit: a.received for a in activations(table.turn()) if a.received} == {"Red A3.3": 1}
    table = acting(company(2), "Red A2 HQ", 1)
    for unit in ("Red A HQ", "Red A3.1", "Black A2.1"):
        table.refuses(Give(unit), "not under")
    acting(company(2), "Red A2.1", 1).refuses(Give("Red A2.2"), "not under")


def test_units_under_a_lost_hq_roll_unaided():
    table = acting(company(2), "Red A HQ", 1, Lose("Red A1 HQ"))
    table.refuses(Give("Red A1.1"), "rolls unaided")
    table.refuses(Give("Red A1 HQ"), "not on the table")
    rolled = {a.unit for a in activations(table.turn())}
    assert "Red A1.1" in rolled
    assert "Red A1 HQ" not in rolled


def test_a_side_without_its_company_hq_promotes_a_platoon_hq_until_it_returns():
    table = acting(company(1), "Red A1 HQ", 1, Lose("Red A HQ"))
    table.do(Give("Red A2 HQ"))
    assert "Red A2 HQ" in {a.unit for a in activations(table.turn())}
    table.do(Reinforce("Red A HQ"))
    assert [roll.unit for roll in table.draw().rolls] == ["Red A HQ", "Black A HQ"]


def test_a_new_squad_joins_the_chain_of_command():
    table = Table(company(2))
    table.do(Reinforce("red", "Snipers"))
    assert table.game.roster.unit("snipers").superior == "Red A3 HQ"
    assert "Snipers" in {a.unit for a in activations(table.turn())}


def test_a_side_that_is_wiped_out_does_not_stop_the_other():
    table = Table(company(1, {"platoons": 1, "squads": 0}))
    table.do(Lose("Red A HQ"))
    table.do(Lose("Red A1 HQ"))
    initiative = table.turn()[0]
    assert isinstance(initiative, Initiative)
    assert list(initiative.totals) == ["Black"]


@pytest.mark.parametrize("method", [1, 2])
def test_an_automatic_sides_hqs_hand_out_everything_without_a_press(method):
    table = Table(company(method, {"auto": True}))
    results = [result for _ in range(30) for result in table.turn()]
    stops = {r.activation.unit for r in results if isinstance(r, UnitActs) and r.side == "Red"}
    assert stops
    assert not any(unit.endswith("HQ") for unit in stops)
    for hq in (a for a in activations(results) if a.unit.startswith("Red") and a.given):
        assert len(hq.given) == fives_and_sixes(hq.dice) + hq.received
        assert max(Counter(hq.given).values()) == -(-len(hq.given) // 3)


def test_no_activation_comes_while_an_earlier_one_waits_on_either_side():
    units = [
        {"name": f"{side} {name}", "side": side, "leadership": dice}
        | ({"superior": f"{side} {superior}"} if superior else {})
        for side in ("Red", "Black")
        for name, superior, dice in (("HQ", "", 12), ("platoon", "HQ", 3), ("squad", "platoon", 3))
    ]
    table = Table(written("risus", {}, {}, roster=units, method=1))
    rng, latest = Random(2), 0
    for _ in range(600):
        initiative, done = busy_turn(table, rng)
        granted, had = Counter(roll.unit for roll in initiative.rolls), Counter()
        for a in done:
            assert had[a.unit] == min(had[unit] for unit in granted - had) == a.nth - 1
            had[a.unit] += 1
            granted.update(a.given)
            latest = max(latest, a.nth)
        order = [(a.wave, not a.unit.startswith(initiative.side)) for a in done]
        assert order == sorted(order)
    assert latest > 3


def test_a_promoted_hq_and_a_returning_one_cannot_wake_each_other_for_ever():
    scenario = company(1)
    for seed in range(100):
        table = Table(scenario, seed)
        table.do(Lose("Red A HQ"))
        if table.draw().side == "Red" and getattr(table.draw(), "side", None) == "Red":
            table.do(Reinforce("Red A HQ"))
            table.do(Give("Red A HQ"))
            if getattr(table.draw(), "side", None) == "Red":
                break
    assert table.state.active.unit == "Red A HQ"
    table.refuses(Give("Red A1 HQ"), "rolled for initiative")
