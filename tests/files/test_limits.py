"""Files past a limit are refused early, and below it the work grows in step with the rows."""

import cProfile
from contextlib import suppress

import pytest

from tablebox.files.scenarios import load_scenario
from tablebox.files.text import BadFile
from tests.scenarios import written

SIDES = '[[sides]]\nname = "Red"\n[[sides]]\nname = "Black"\n'
SCENARIOS = {
    "units": 'units = "sheet.csv"\n[activation]\nsystem = "deck"\nper_unit = "card"\n',
    "cards": '[activation]\nsystem = "deck"\ncards = "sheet.csv"\n',
}


def big(folder, key, rows):
    if key == "units":
        lines = ["name,side,superior,weapons", "U0,red,,RIFLE", "U1,black,,RIFLE"]
        lines += (f"U{n},{('red', 'black')[n % 2]},u{n - 2},RIFLE" for n in range(2, rows))
    else:
        lines = ["name,side", *(f"Card {n},red" for n in range(rows))]
    (folder / "sheet.csv").write_text("\n".join(lines))
    (folder / "big.toml").write_text(SCENARIOS[key] + SIDES)
    return folder / "big.toml"


def calls_to_load(path):
    with cProfile.Profile() as profile, suppress(BadFile):
        load_scenario(path)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("key", SCENARIOS)
def test_ten_times_the_rows_is_about_ten_times_the_work(tmp_path, key):
    load_scenario(big(tmp_path, key, 2000))
    large = calls_to_load(tmp_path / "big.toml")
    assert large < 11 * calls_to_load(big(tmp_path, key, 200))


@pytest.mark.parametrize(("key", "limit"), [("units", 5000), ("cards", 10_000)])
def test_the_row_after_the_limit_is_refused_without_reading_on(tmp_path, key, limit):
    load_scenario(big(tmp_path, key, limit))
    path = big(tmp_path, key, limit + 1)
    with (tmp_path / "sheet.csv").open("a") as sheet:
        sheet.write('\nA quotation mark,"never closed,\n')
    with pytest.raises(BadFile, match=f"{key}: There may be at most {limit}"):
        load_scenario(path)


@pytest.mark.parametrize(
    ("content", "reason"),
    [("#" * 2_000_001, "larger than 2 MB"), ("a = " + "[" * 50_000, "nested too deeply")],
    ids=["size", "depth"],
)
def test_a_huge_file_is_refused(tmp_path, content, reason):
    (tmp_path / "big.toml").write_text(content)
    with pytest.raises(BadFile, match=reason):
        load_scenario(tmp_path / "big.toml")


@pytest.mark.parametrize(
    ("system", "options", "reason"),
    [
        ("wager", {"extra": {"sides": [{"name": n} for n in "ABCDEFGHI"]}}, "at most 8"),
        ("portable", {"red": 2500, "black": 2501}, "at most 5000 units"),
        ("risus", {"red": dict.fromkeys(("companies", "platoons", "squads"), 5000)}, "5000 units"),
        ("deck", {"cards": [{"name": n, "copies": 5001} for n in "AB"]}, "at most 10000 cards"),
        ("command", {"red": {"commander": 1000}, "packs": 20}, "at most 10000 cards"),
        ("portable", {"extra": {"title": "x" * 61}}, "longer than 60"),
    ],
)
def test_small_files_cannot_ask_for_huge_games(system, options, reason):
    with pytest.raises(BadFile, match=reason):
        written(system, **options)


def test_a_unit_has_at_most_twenty_weapons():
    unit = {"name": "Arsenal", "side": "Red", "weapons": "gun;" * 21}
    with pytest.raises(BadFile, match="units 1, weapons: There may be at most 20"):
        written("wager", {}, {}, roster=[unit])


def test_the_search_for_a_header_gives_up_early(tmp_path):
    path, work = big(tmp_path, "cards", 1), []
    for cells in (30_000, 300_000):
        (tmp_path / "sheet.csv").write_text("x," * cells)
        work.append(calls_to_load(path))
    assert work[1] < 1.1 * work[0]
