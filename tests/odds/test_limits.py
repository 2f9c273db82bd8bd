"""Questions that loop, or are too large to count."""

from fractions import Fraction

from tablebox_rules.odds.answers import Answer, Section, either
from tablebox_rules.odds.report import as_json, report
from tablebox_rules.odds.walks import NEGLIGIBLE, Solver, Walk
from tests.odds.building import JOKER, card, command
from tests.scenarios import written

RED = card("Red", copies=2)


def test_a_large_question_is_simulated_and_says_so():
    heard = []
    game = command(8, 6)
    exact, rough = report(game), report(game, budget=6000, progress=heard.append)
    assert not rough["exact"]
    assert rough["empty_turn"] == exact["empty_turn"]
    figures = [(rough["longest_run_mean"], exact["longest_run_mean"])]
    figures += [(figure, exact["longest_run"][n]) for n, figure in rough["longest_run"].items()]
    for figure, truth in figures:
        assert figure["trials"] >= 100
        assert abs(figure["estimate"] - Fraction(truth)) < 1.5 * figure["margin"] < 0.6
    assert {(p.question, p.simulating) for p in heard} >= {
        ("longest run", False),
        ("longest run", True),
    }
    assert report(game, budget=6000) == rough


def test_a_turn_that_loops_states_what_is_left_over():
    odds = report(written("deck", cards=[RED, JOKER, card("Again", shuffle="at-once")]))
    assert odds["empty_turn"] == "1/4"
    turn = odds["turn"]
    leftover = Fraction(turn["empty_turn_leftover"])
    assert 0 < leftover < NEGLIGIBLE
    assert 0 < Fraction(1, 3) - Fraction(turn["empty_turn"]) <= leftover
    assert sum(map(Fraction, turn["length"].values())) + Fraction(turn["length_leftover"]) == 1
    assert not odds["exact"]


def test_a_loop_with_no_way_out_ends():
    for budget in (1, 1000):
        walk = Walk(0, lambda state, luck: (state, None), horizon=20)
        assert Solver(budget).spread("for ever", walk, 0, lambda n, _: n).leftover == 1


def test_a_deck_that_runs_on_has_turns_shorter_than_its_shuffles():
    odds = report(written("deck", cards=[RED, JOKER], shuffle="when-empty"))
    assert odds["length"] == {"3": "1"}
    assert odds["turn"]["length"] == {"1": "1/3", "2": "1/3", "3": "1/3"}


def test_a_very_long_fraction_can_be_written():
    section = Section("", "", [Answer("tie", "", {"": either(Fraction(1, 10**5000))})])
    assert as_json(command(1, 1), [section])["tie"] == "1/1" + "0" * 5000
