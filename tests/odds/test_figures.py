"""The rules' published figures, and icepool's answers."""

from fractions import Fraction

import pytest

from tablebox.files.scenarios import BUILT_IN, files_in, find_scenario
from tablebox_rules.odds.report import report
from tests.odds import oracle
from tests.odds.building import JOKER, ask, command, valued_pack
from tests.scenarios import written


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        (written("portable"), "1/13 1/7 15 449/3003"),
        (written("portable", runs="damped"), "1/13 1/7 1561/117 449/3003"),
        (written("portable", stop="two-jokers"), "1/91 1/28 20 4516/21021"),
        (written("portable", stop="four-kings"), "1/1820 1/210 24 2566/9555"),
        (command(8, 6), "1/15 1/9 4 1173/5005"),
    ],
)
def test_deck_figures(game, figures):
    odds = report(game)
    red = sum(int(n) * Fraction(p) for n, p in odds["activations"]["Red"].items())
    long_runs = sum(Fraction(p) for n, p in odds["longest_run"].items() if int(n) >= 4)
    assert f"{odds['empty_turn']} {odds['shut_out']['Red']} {red} {long_runs}" == figures
    assert odds["activations_mean"]["Red"] == str(red)


def test_dice_and_burst_figures():
    odds = report(find_scenario("risus-method-2"))
    assert odds["tie"] == "1921/6561"
    assert odds["successes"]["Squad 1.1"]["0"] == "8/27"
    assert odds["action_deck"]["blast"]["large"]["0"] == "969/46060"
    assert odds["action_deck"]["blast_mean"] == {"small": "4/5", "medium": "8/5", "large": "12/5"}


@pytest.mark.parametrize("name", oracle.QUESTIONS)
def test_icepool_agrees(name):
    question = oracle.QUESTIONS[name]
    assert oracle.agree(question.ours(), question.theirs())


def test_icepool_agrees_card_by_card():
    assert oracle.agree(ask(command(5, 3, 2)).longest_run(), oracle.longest_run_by_map(10, 6, 2))


@pytest.mark.parametrize("name", files_in(BUILT_IN))
def test_every_built_in_scenario_is_exact(name):
    assert report(find_scenario(name))["exact"]


def test_many_named_cards_stay_exact():
    odds = report(written("deck", {"units": 15}, {"units": 15}, per_unit="card", cards=[JOKER]))
    assert odds["exact"]
    assert sorted(odds["comes_up"].values()) == ["1"] + ["1/2"] * 30
    odds = report(valued_pack())
    assert odds["exact"]
    assert odds["activations_mean"]["Red"] == "91"


def test_a_blast_runs_on_through_a_shuffle():
    hits = report(command(2, 2), figures=45)["action_deck"]["blast"]["large"]
    assert sum(map(Fraction, hits.values())) == 1
    assert max(map(int, hits)) > 30 / 2


def test_offset_takes_away_the_bigger_armys_edge():
    def red_leads(**options):
        return Fraction(report(written("duel", {"units": 14}, **options))["leads"]["Red"])

    assert red_leads() > red_leads(compare="offset") == Fraction(1, 2)
    assert red_leads(ties="dice") == Fraction(19, 25) + Fraction(3, 25) / 2


def test_alternating_and_wager():
    odds = report(written("alternating", {"units": 2}))
    assert odds["leads"] == {"Red": "1/2", "Black": "1/2"}
    assert odds["activations"]["Red"] == {"1": "2/3", "2": "1/3"}
    odds = report(written("wager"))
    assert Fraction(odds["best_card"]["ace"]) == 1 - Fraction(48 * 47 * 46, 52 * 51 * 50)
    assert "has no odds" in odds["note"]
