"""A wrong file is refused with its name, the place and the nearest valid word."""

import pytest

from tablebox.files.scenarios import load_scenario
from tablebox.files.text import BadFile
from tests.cli import tablebox
from tests.scenarios import written

UNITS, CARDS, WEAPONS = (f"night-raid-{sheet}.csv" for sheet in ("units", "cards", "weapons"))


def refusal(folder, name, right, wrong):
    path = folder / name
    text = path.read_text(encoding="utf-8")
    assert right in text
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        load_scenario(path if path.suffix == ".toml" else folder / "night-raid.toml")
    return str(caught.value)


@pytest.mark.parametrize(
    ("right", "wrong", "place", "reason"),
    [
        ("title", "titel", "", "Did you mean 'title'?"),
        ("runs", "rusn", ", activation", "Did you mean 'runs'?"),
        ("runs", "ties", ", activation", "Unknown key 'ties'"),
        ("damped", "dampened", ", activation, runs", "Did you mean 'damped'?"),
        ("portable", "portible", ", activation", "Did you mean 'portable'?"),
        ('system = "portable"', "", ", activation", "'system' is missing"),
        ("runs", 'Runs = "full"\nruns', ", activation", "'runs' is given twice"),
        ("units = 8", "units = -1", ", sides 2, units", "whole number from 0 to 5000"),
        ("units = 8", "units = 7.5", ", sides 2, units", "whole number"),
        ("units = 8", "units = [8]", ", sides 2, units", "single value"),
        ("units = 8", "", "", "Black has no units"),
        ("units = 8", "units = 8\ncompanies = 1", ", sides 2", "leave out its number of units"),
        ('"Black"', '"red"', ", sides 2", "Two sides are called 'red'"),
        ('"Black"', "Black", "", "line 12"),
        ('"Black"', "“Black”", "", "straight quotation marks"),
        ("title", "format = 2\ntitle", ", format", "Choose from: 1"),
        ("title", 'units = "none.csv"\ntitle', None, "none.csv: Cannot be read"),
        ("title", 'units = "../x.csv"\ntitle', ", units", "scenario's own folder"),
    ],
)
def test_a_wrong_scenario(folder, right, wrong, place, reason):
    message = refusal(folder, "bridge.toml", right, wrong)
    assert place is None or message.startswith(f"bridge.toml{place}: ")
    assert reason in message


@pytest.mark.parametrize(
    ("name", "right", "wrong", "place", "reason"),
    [
        (UNITS, "rating", "ratnig", "row 1", "Did you mean 'rating'?"),
        (UNITS, "models", "Rating", "row 1", "two 'Rating' columns"),
        (UNITS, "veteran", "vetran", "row 3, rating", "Did you mean 'veteran'?"),
        (UNITS, "Raiders,,expert", "Raiders,Sappers,expert", "row 2", "has a loop"),
        (UNITS, "Garrison,,", "Garrison,Sentries,", "row 5", "has a loop"),
        (UNITS, "Garrison,,", "Garrison,Guardrom,", "row 5", "Did you mean 'Guardroom'?"),
        (UNITS, "Garrison,,", "Garrison,Sappers,", "row 5", "on another side"),
        (UNITS, "Cover party", "SAPPERS", "row 4", "Two units are called"),
        (UNITS, "Sentries,Garrison", "Sentries,Garison", "row 5", "Did you mean 'Garrison'?"),
        (UNITS, "Sentries,Garrison", "Sentries,", "row 5", "'side' is missing"),
        (UNITS, "Sentries", "Garrison", "row 5", "name of a side"),
        (UNITS, "grenade", "grenad", "row 4", "Did you mean 'grenade'?"),
        (UNITS, "8,yes", "8,maybe", "row 6, reserve", "yes or no"),
        (UNITS, "8,yes", "8,yes,12", "row 6", "no heading"),
        (CARDS, 'again."', "again.", "row 3", "never closed"),
        (CARDS, "Alarm", "flare", "row 4", "Two cards are called"),
        (CARDS, "Raiders", "Raider", "row 2", "Did you mean 'Raiders'?"),
        (CARDS, "Dawn,,,2,yes,,no,", "Dawn,,,2,yes,,no,\nTotal,,5,6", "row 6", "row of totals"),
        (UNITS, "models", "points", "row 1", "start its heading with #"),
        (WEAPONS, "gas shell", "Pistol", "row 4", "Two weapons are called"),
    ],
)
def test_a_wrong_spreadsheet(folder, name, right, wrong, place, reason):
    message = refusal(folder, name, right, wrong)
    assert message.startswith(f"{name}, {place}: ")
    assert reason in message


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "No header row"),
        (b"name,side\n", "no rows under the header"),
        (b"PK\3\4\0\0\0\x08", "not plain text"),
    ],
)
def test_a_file_that_is_no_spreadsheet(folder, content, reason):
    (folder / UNITS).write_bytes(content)
    with pytest.raises(BadFile, match=f"^{UNITS}: .*{reason}"):
        load_scenario(folder / "night-raid.toml")


@pytest.mark.parametrize(
    ("system", "options", "reason"),
    [
        ("deck", {}, "needs a card in play"),
        ("deck", {"cards": [{"name": "End", "stop": True}]}, "needs a card in play"),
        ("deck", {"cards": [{"name": "Red", "reserve": True}]}, "needs a card in play"),
        ("deck", {"per_unit": "token", "stops": 2}, "has 0 stop cards"),
        ("risus", {}, "needs a chain of command"),
        ("wager", {"dealer": "players", "red": {"auto": True}}, "only when it deals"),
        ("duel", {"extra": {"sides": [{"name": n, "units": 4} for n in "ABC"]}}, "for 2 sides"),
        ("portable", {"extra": {"sides": [{"name": "Red"}]}}, "at least 2"),
        ("portable", {"extra": {"rings": {"small": {}}}}, "needs its radius"),
    ],
)
def test_a_game_that_could_not_be_played(system, options, reason):
    with pytest.raises(BadFile, match=reason):
        written(system, **options)


@pytest.mark.parametrize("rest", ["Dawn,2,yes,", 'Dawn,2,yes,"It gets light"\n'])
def test_an_open_quotation_mark_never_swallows_the_rows_below(folder, rest):
    (folder / CARDS).write_text(f'name,copies,stop,text\nDusk,2,yes,"It gets dark\n{rest}')
    with pytest.raises(BadFile, match="row 2: A quotation mark is never closed"):
        load_scenario(folder / "night-raid.toml")


def test_an_action_card_with_a_gap_says_how_many_values_it_has(folder):
    tablebox("export", "action-deck", folder)
    path = folder / "night-raid.toml"
    path.write_text('action_deck = "action-deck.csv"\n' + path.read_text())
    message = refusal(folder, "action-deck.csv", "hit,miss", "hit,")
    assert message == "action-deck.csv, row 2, hit: There must be at least 10, not 9."
