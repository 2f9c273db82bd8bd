"""`log`, `tags`, and how any command fails."""

import csv
import io

import pytest

from tablebox.cli import COMMANDS
from tablebox.paths import default_state
from tablebox.tags import Meaning, Tags
from tests.cli import tablebox

FORMULAS = """title = "=1+1"
activation = { system = "command" }
sides = [{ name = "=HYPERLINK(1)" }, { name = "@Légion" }]
"""


def sheet(done):
    return list(csv.DictReader(io.StringIO(done.stdout_bytes.decode("utf-8-sig"))))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    assert f"{name} [OPTIONS]" in tablebox(name, "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("paly", "Did you mean 'play'?"),
        ("play protable", "Did you mean 'portable'?"),
        ("play missing.toml", "missing.toml: Cannot be read"),
        ("run", "tablebox sim"),
        ("log", "no saved games"),
        ("tags forget 0102030405", "has not been taught"),
        ("tags teach 01 crad joker", "Did you mean 'card'?"),
    ],
)
def test_a_failure_is_one_message_and_touches_nothing(arguments, cause):
    done = tablebox(*arguments.split())
    assert done.exit_code
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert not default_state().exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("[buttons]\ndarw = 5", "Did you mean 'draw'?"),
        ("[buttons]\ndraw = 6", "buttons.he"),
        ("[buttons]\ndraw = 2", "I2C"),
        ('[display]\nchip = "ssd1307"', "ssd130"),
    ],
)
def test_bad_settings_are_named(tmp_path, settings, cause):
    (tmp_path / "pins.toml").write_text(settings)
    done = tablebox("run", "--settings", tmp_path / "pins.toml")
    assert done.exit_code
    assert "pins.toml" in done.stderr
    assert cause in done.stderr


def test_a_report_has_turns_undos_and_corrections(play, tmp_path):
    play("draw red 6; draw red 4; undo; lose black; draw joker; draw black 5", "--state", tmp_path)
    play("draw", "duel", "--state", tmp_path)
    assert [line[:3] for line in tablebox("log", "--state", tmp_path).stdout.splitlines()] == [
        "  2",
        "  1",
    ]
    assert tablebox("log", 1, "--state", tmp_path).stdout.splitlines()[2:] == [
        "",
        "Turn 1",
        "    1  #1 Red 6 (card 6)",
        "    2  #2 Red 3 (card 4, run −1) [undone]",
        "    3  Undo of entry 2",
        "    4  Black loses a unit: 9 left",
        "    5  #2 Joker (turn over, shuffled)",
        "",
        "Turn 2",
        "    6  #3 Black 5 (card 5)",
    ]
    rows = sheet(tablebox("log", 1, "--csv", "--state", tmp_path))
    assert [row["kind"] for row in rows] == ["card", "card", "undo", "note", "card", "card"]
    assert (rows[1]["undone"], rows[2]["undoes entry"], rows[1]["figure"]) == ("yes", "2", "3")
    assert tablebox("log", "last", "--state", tmp_path).stdout.startswith("Duel")


def test_names_stay_text_in_a_spreadsheet(play, tmp_path):
    (tmp_path / "odd.toml").write_text(FORMULAS, encoding="utf-8")
    play("draw =hyperlink(1); draw @legion", tmp_path / "odd.toml", "--state", tmp_path)
    rows = sheet(tablebox("log", "--csv", "--state", tmp_path))
    assert [row["side"] for row in rows] == ["'=HYPERLINK(1)", "'@Légion"]


def test_tags_travel_to_another_box(tmp_path):
    tablebox("tags", "teach", "fb 0e e2 0b", "Card", "ace", "of", "spades")
    tablebox("tags", "teach", "0012345678", "unit", "=Légion")
    (tmp_path / "tags.csv").write_bytes(tablebox("tags", "export").stdout_bytes)
    tablebox("tags", "import", tmp_path / "tags.csv", "--state", tmp_path)
    assert Tags(tmp_path).bound() == {
        "FB0EE20B": Meaning("card", "ace of spades"),
        "0012345678": Meaning("unit", "=Légion"),
    }
    tablebox("tags", "forget", "0012345678")
    assert tablebox("tags", "list").stdout.split() == ["FB0EE20B", "card", "ace", "of", "spades"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("FB0EE20B,card,joker", "already card king of clubs"),
        ("AABBCCDD,card,2 of clubs", "two meanings"),
        ("1.23457E+11,card,joker", "made a number"),
        ("01020304,button,fly", "Unknown button"),
        ("01020304,card,", "'name' is missing"),
    ],
)
def test_a_bad_import_names_the_row_and_changes_nothing(tmp_path, row, cause):
    tablebox("tags", "teach", "FB0EE20B", "card", "king of clubs")
    (tmp_path / "t.csv").write_text(f"tag,kind,name\nAABBCCDD,card,joker\n{row}\n")
    done = tablebox("tags", "import", tmp_path / "t.csv")
    assert "t.csv, row 3" in done.stderr
    assert cause in done.stderr
    assert list(Tags(default_state()).bound()) == ["FB0EE20B"]


def test_when_the_last_game_has_gone_the_newest_stands_in(play, tmp_path):
    for scenario in ("duel", "command"):
        play("draw", scenario, "--state", tmp_path)
    for path in list(tmp_path.glob("*/2.*")):
        path.unlink()
    assert "duel system" in tablebox("log", "last", "--state", tmp_path).stdout
    printing = ("print", "--only", "guide", "-o", tmp_path / "guide.pdf", "--state", tmp_path)
    assert tablebox(*printing).exit_code == 0
