import json
import re
import shlex
import sys
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.cli import tablebox

ODD_NAMES = r"""
title = "Odd"
activation = { system = "command" }
sides = [{ name = '$\frac{$ <b>', commander = 2 }, { name = "_Black & co", commander = 3 }]
"""


def odds(*arguments):
    return tablebox("odds", *arguments)


def row(text, label):
    line = next(line for line in text.splitlines() if line.strip().startswith(label))
    return re.split(r"\s{3,}", line.strip())[1:]


def test_json_has_the_fixed_keys():
    found = json.loads(odds("portable", "--json").stdout)
    assert found["empty_turn"] == found["longest_run"]["0"] == "1/13"
    assert found["shut_out"] == {"Red": "1/7", "Black": "1/7"}
    assert found["activations"]["Black"]["0"] == "1/7"


def test_options_and_scenarios_side_by_side():
    changes = (
        "--with",
        "Stop=two jokers",
        "--with",
        "packs=2,system=command,red.commander=excellent",
    )
    assert row(odds("portable", *changes).stdout, "Empty turn") == [
        "7.7% (1/13)",
        "1.1% (1/91)",
        "6.7% (1/15)",
    ]
    assert row(odds("portable", *changes).stdout, "Cards turned")[2] == "10.33 (31/3)"
    both = json.loads(odds("portable", "duel", "--json").stdout)
    assert [each["label"] for each in both] == ["portable", "duel"]


def test_a_written_deck_can_be_varied():
    assert row(odds("chit-cup", "--with", "stops=1").stdout, "Empty turn") == [
        "2.2% (1/45)",
        "20.0% (1/5)",
    ]


def test_shots_and_every_count():
    assert row(odds("portable", "--figures", 10).stdout, "large, mean") == ["6.00"]
    assert row(odds("portable", "--full").stdout, "13 ") == ["7.7% (1/13)"]


def test_units_that_fare_alike_share_a_row():
    assert row(odds("risus-method-1").stdout, "Squad 1.1 and 17 more") == ["0.15 (4/27)"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("portible", "Did you mean 'portable'?"),
        ("portable --with runs=dampt", "Did you mean 'damped'?"),
        ("portable --with damped", "option=value"),
        ("portable --with Green.units=3", "Unknown side 'Green'"),
        ("portable --with Red.units=0", "Red has no units"),
        ("portable --chart odds.gif", ".png or .svg"),
        ("portable --chart nowhere/odds.png", "no folder 'nowhere'"),
    ],
)
def test_bad_input(arguments, message):
    result = odds(*arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_chart_keeps_names_as_text(tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "odd.toml").write_text(ODD_NAMES)
    odds("odd", "--state", tmp_path, "--chart", tmp_path / "odd.svg")
    words = set(ElementTree.parse(tmp_path / "odd.svg").getroot().itertext())
    assert {r"$\frac{$ <b>", "_Black & co", "odd"} <= words


def test_a_chart_without_matplotlib(mocker, tmp_path):
    mocker.patch.dict(sys.modules, matplotlib=None)
    assert "'plot' extra" in odds("portable", "--chart", tmp_path / "odds.png").stderr


def test_a_simulation_is_labelled_everywhere(mocker, tmp_path):
    mocker.patch("tablebox.cli.odds.time").monotonic = count().__next__
    result = odds("command", "--budget", 6000, "--chart", tmp_path / "rough.svg")
    assert re.fullmatch(r"~\d\.\d\d ±0\.\d\d", row(result.stdout, "Longest run, mean")[0])
    assert "are simulated" in result.stdout
    assert "Counting longest run" in result.stderr
    assert "Simulating longest run" in result.stderr
    assert "simulated, with 95% error bars" in (tmp_path / "rough.svg").read_text("utf-8")


def test_an_interruption_prints_no_half_answer(mocker):
    mocker.patch("tablebox.cli.odds.ProgressLine.__call__", side_effect=KeyboardInterrupt)
    result = odds("command-four-packs", "--json")
    assert (result.exit_code, result.stdout, result.stderr.strip()) == (1, "", "Aborted!")


def test_the_manuals_figures_are_its_commands(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "odds.md").read_text("utf-8")
    answer = page.partition("## What stops a steamroller?")[2].partition("\n## ")[0]
    line = answer.split("```")[1].removeprefix("sh").replace("\\\n", "")
    monkeypatch.chdir(tmp_path)
    printed = odds(*shlex.split(line)[2:]).stdout
    labels = ["Empty turn", "Red ", "Cards turned", "4 or more", "15 or more", "20 or more"]
    quoted = [re.findall(r"\| ([\d.]+%?) ", line) for line in answer.splitlines()]
    assert [cells for cells in quoted if cells] == [
        [cell.split()[0] for cell in row(printed, label)] for label in labels
    ]
    with Image.open(tmp_path / "steamroller.png") as chart:
        assert chart.format == "PNG"
