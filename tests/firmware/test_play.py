"""`tablebox play`, as scripts and people use it."""

import json
import subprocess
import sys

import pytest

from tablebox.files.scenarios import BUILT_IN, files_in
from tests.cli import tablebox


def test_the_designers_example(play):
    replies = play("draw black 5; draw red 6; Draw RED 4; draw red 5; draw joker; draw red 5")
    assert [(r["side"], r["value"], r["activations"], r["shuffled"]) for r in replies] == [
        ("Black", 5, 5, False),
        ("Red", 6, 6, False),
        ("Red", 4, 3, False),
        ("Red", 5, 3, False),
        (None, None, 0, True),
        ("Red", 5, 5, False),
    ]


def test_shots_have_their_fixed_keys(play):
    replies = play("he mortar veteran; blast 4; fire veteran 5; " * 40, "--seed", 1)
    for landed in replies[::3]:
        assert landed["radii"] in (0, 2, 4, 6)
        assert (landed["direction"] is None) == (landed["radii"] == 0)
    fates = [fate for blast in replies[1::3] for fate in blast["figures"]]
    assert len(fates) == 160
    assert {tuple(fate) for fate in fates} == {("hit",), ("hit", "location", "severity")}
    assert {shot.get("figure") for shot in replies[2::3]} == {None, 1, 2, 3, 4, 5}


def test_a_shot_takes_its_parts_in_any_order_and_repeats_when_bare(play):
    first, _, again, _, fresh = play("he +2 expert heavy mortar; blast 0; he; blast 0; he gun")
    assert (first["weapon"], first["column"]) == (again["weapon"], again["column"])
    assert (first["weapon"], first["column"]) == ("heavy-mortar", 3)
    assert (fresh["weapon"], fresh["column"]) == ("gun", 1)


def test_status_repeats_the_result_in_force(play):
    one, two, _, status, _, undone = play("draw; draw; history; status; undo; status")
    assert (status, undone) == (two, one)


def test_a_seed_repeats_a_game_and_no_seed_does_not(play):
    lines = "draw; " * 30
    assert play(lines, "--seed", 0) == play(lines, "--seed", 0) != play(lines, "--seed", 1)
    assert play(lines) != play(lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("drew", "Did you mean 'draw'?"),
        ("he morter", "Did you mean 'mortar'?"),
        ("he rifle", "no burst ring"),
        ("he mortar +99", "from -20 to 20"),
        ("fire mortar", "has a burst ring"),
        ("he mortar veteran 4", "with 'blast'"),
        ("fire veteran 5 1", "A shift has a sign"),
        ("he mortar grenade", "weapon twice"),
        ("he mortar cards 1 2", "2 left over"),
        ("new portable 9 7 red-units=3", "Red units twice"),
        ("blast 4", "No round has landed"),
        ("blast", "how many figures"),
        ("blast -1", "from 0 to 99"),
        ("fire veteran 0", "from 1 to 99"),
        ("draw red 9", "This deck has no 'red 9'."),
        ("undo now", "'now' was not expected"),
        ("give Red", "Unknown command"),
        ("new portable 9 7 6", "'6' was not expected"),
        ("new portable rusn=damped", "Did you mean 'runs'?"),
        ("new portable 0", "from 1 to 500"),
        ("new protable", "Did you mean 'portable'?"),
        ("resume 7", "no game 7"),
        ("set brightness 9", "from 1 to 5"),
        ("lock 12", "three digits"),
        ("draw " + "x" * 100, "card"),
        ("draw " + "x" * 100_000, "at most 1000"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(play, line, cause):
    first, refusal, second = play(f"draw; {line}; draw", "--seed", 3)
    assert list(refusal) == ["error"]
    assert cause in refusal["error"]
    assert [first, second] == play("draw; draw", "--seed", 3)


def test_blank_lines_windows_line_ends_and_stray_bytes():
    done = tablebox("play", "--json", typed=b"\xef\xbb\xbfdraw\r\n\r\n  \r\n\xff\xfe\r\ndraw")
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [
        False,
        True,
        False,
    ]


def test_naming_a_scenario_starts_a_game_and_naming_none_resumes(play, tmp_path):
    (drawn,) = play("draw", "duel", "--state", tmp_path)
    assert play("status", "--state", tmp_path) == [drawn]
    ready, games, resumed = play("status; games; resume 1", "command", "--state", tmp_path)
    assert (ready["kind"], len(games["lines"]), resumed) == ("ready", 2, drawn)


def test_set_up_can_all_be_typed(play):
    *_, left = play("new portable 9 7 packs=2 stop=two-jokers; new black-units=1; left")
    assert left["lines"][::3] == ["4 of 4  Red 4", "4 of 4  Black 0", "2 of 2  Joker"]
    *_, left = play("new command poor 5; remove red; add joker; hold black; left")
    assert left["lines"] == ["3 of 3  Red", "4 of 5  Black", "2 of 2  Joker"]
    *_, settings, _, _ = play("set measure cm; set sound off; lock 123; unlock")
    assert settings["lines"] == ["brightness 4", "sound no", "measure cm"]


def test_units_can_all_be_typed(play):
    lines = "wound rangers 2 bite; contact knight rangers 2; heal knight; lose wight; units"
    *rings, lost, units = play(lines, "fantasy-skirmish")
    assert [(r["model"], r["ring"], r["change"]) for r in rings] == [
        ("Rangers 2", "black", 1),
        ("Knight", "black", 1),
        ("Knight", "black", -1),
    ]
    assert lost["text"] == "Wight is lost: 2 left"
    assert "- Rangers 2: black; attacks with 3 dice, contagious" in units["lines"]


def test_command_dice_can_be_typed(play):
    *_, hq = play("draw; draw", "risus", "--seed", 2)
    side, held = hq["side"], hq["activation"]["held"]
    lines = f"draw; draw; give {side} a1.1; give nobody; " + "spend move; " * 3
    _, _, gave, stranger, *spent = play(lines, "risus", "--seed", 2)
    assert gave["activation"]["held"] == held - 1
    assert "Unknown unit" in stranger["error"]
    assert "That costs" in spent[-1]["error"]


def test_a_wager_can_be_typed(play):
    _, hand, _, _, refused, shown = play(
        "draw; peek red; lay red 2; pass black; lay blue 9; draw", "wager"
    )
    assert refused == {"error": "Blue holds 3."}
    assert shown["order"] == [[{"seat": "Red", "card": hand["lines"][1][2:]}]]
    assert "The box plays" in play("draw; peek blue", "wager-solo")[1]["error"]


@pytest.mark.parametrize("scenario", files_in(BUILT_IN))
def test_readable_output_and_help(scenario):
    done = tablebox("play", scenario, typed="draw\nodds\nluck\nhelp\nquit\ndraw\n")
    assert done.stdout.startswith("READY")
    assert done.stdout.count("\n#") == 1
    assert "blast FIGURES" in done.stdout


def test_each_reply_is_flushed_before_the_next_line_is_read():
    arguments = [sys.executable, "-m", "tablebox", "play", "--json"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"draw\n")
        game.stdin.flush()
        assert json.loads(game.stdout.readline())["number"] == 1


def test_a_name_may_begin_with_a_number(play):
    shot, touch = play("fire 1 section 5 -1; contact 1 section 2 gruppe", "tea-break")
    assert (shot["group"], shot["column"]) == (5, 2)
    assert touch["text"].startswith("1 Section touches 2 Gruppe")


def test_a_second_round_says_that_it_cancels_the_first(play):
    assert [reply.get("cancels") for reply in play("he gun; he gun")] == [None, True]


RUNS_ON = """sides = [{ name = "Red" }, { name = "Black" }]
[activation]
system = "deck"
shuffle = "when-empty"
cards = [{name = "Red", copies = 4}, {name = "Black", copies = 5}, {name = "Dust", stop = true}]
"""


def test_in_a_deck_that_runs_on_a_held_card_returns_and_end_does_not_shuffle(play, tmp_path):
    (tmp_path / "s.toml").write_text(RUNS_ON)
    replies = play("draw red; hold black; end; left; draw red; end; left", tmp_path / "s.toml")
    assert replies[3]["lines"][:2] == ["3 of 4  Red", "4 of 5  Black"]
    assert replies[6]["lines"][:2] == ["2 of 4  Red", "5 of 5  Black"]
