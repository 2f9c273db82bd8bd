"""A file as people really save it gives the same game as a clean one."""

import csv
import io
import unicodedata

import pytest

from tablebox.files.scenarios import files_in, load_scenario, named_scenario
from tablebox.files.sheets import write_sheet

SHEETS = ("night-raid-units.csv", "night-raid-cards.csv", "night-raid-weapons.csv")
ANY_TEXT = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "Windows encoding": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
ANY_SHEET = {
    "a title": lambda rows: [["Night raid, by name and side"], [], *rows],
    "blank rows": lambda rows: [rows[0], [""] * len(rows[0]), *rows[1:], [" ", ""]],
    "blank columns": lambda rows: [["", *row, "", ""] for row in rows],
    "capital headings": lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]],
    "padded cells": lambda rows: [[f" {cell} " for cell in row] for row in rows],
    "another order": lambda rows: [row[::-1] for row in rows],
    "notes": lambda rows: (
        [["#", *rows[0], "Notes", "# points"]]
        + [[number, *row, "painted", 40] for number, row in enumerate(rows[1:])]
    ),
    "a footnote": lambda rows: [[*rows[0], "Remarks"], *rows[1:], [*[""] * len(rows[0]), "Draft"]],
    "a code fence": lambda rows: [["```csv"], *rows, ["```"]],
    "a repeated header": lambda rows: [*rows[:2], rows[0], *rows[2:]],
    "decimals": lambda rows: [[c + ".0" * c.isdigit() for c in row] for row in rows],
}


def same_after(folder, names, change):
    clean = load_scenario(folder / "night-raid.toml")
    for name in names:
        (folder / name).write_bytes(change((folder / name).read_text(encoding="utf-8")))
    return load_scenario(folder / "night-raid.toml") == clean


def resaved(text, change=list, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return out.getvalue().encode()


@pytest.mark.parametrize("form", ANY_TEXT)
def test_any_editors_text(folder, form):
    assert same_after(folder, ("night-raid.toml", *SHEETS), ANY_TEXT[form])


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("form", ANY_SHEET)
def test_any_spreadsheets_layout(folder, form, separator):
    assert same_after(folder, SHEETS, lambda t: resaved(t, ANY_SHEET[form], delimiter=separator))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"deck"', '"Deck"'),
        ('per_unit = "card"', 'Per-Unit = " CARD "'),
        ("stops = 2", "stops\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}2"),
        ("stops = 2", 'stops = "2"'),
        ("[[sides]]", "[[Sides]]"),
        ("inches = 2", 'inches = "2,0"'),
        ('"night-raid-cards.csv"', r"'.\night-raid-cards.csv'"),
    ],
)
def test_any_spelling(folder, clean, typed):
    assert same_after(folder, ["night-raid.toml"], lambda t: t.replace(clean, typed).encode())


def test_text_that_looks_like_a_formula_stays_text_and_loads_back(folder):
    with (folder / "night-raid-cards.csv").open("w") as out:
        write_sheet(out, [("name", "copies", "stop", "text"), ("=Dawn", 2, "yes", "-1 to hit")])
    assert "'=Dawn,2,yes,'-1 to hit" in (folder / "night-raid-cards.csv").read_text()
    (card,) = load_scenario(folder / "night-raid.toml").activation.cards
    assert (card.name, card.text) == ("=Dawn", "-1 to hit")


def test_a_users_file_comes_before_a_built_in_one_and_a_broken_one_harms_no_other(folder):
    (folder / "bridge.toml").rename(folder / "portable.TOML")
    (folder / "broken.toml").write_text("[")
    (folder / "._portable.toml").write_bytes(b"\0")
    assert list(files_in(folder)) == ["broken", "night-raid", "portable"]
    assert named_scenario("Portable", folder).title == "The bridge"


def test_spaces_round_quotation_marks_and_line_breaks_within_them(folder):
    def typed(text):
        return text.replace('"Everyone', ' "Everyone').replace('again."', 'again.\n"  ').encode()

    assert same_after(folder, SHEETS, typed)
