"""Taught tags as a spreadsheet, to keep or to carry to another box."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TextIO

from tablebox.files.sheets import read_sheet, write_sheet
from tablebox.files.text import BadFile
from tablebox.tags import Meaning, as_read
from tablebox_rules.values import Refused

_COLUMNS = ("tag", "kind", "name")
_MARK = "#"
"""Goes before each tag, or a spreadsheet would make numbers of 0012345678 and 12345E67."""
_MANGLED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


def write_tags(out: TextIO, bound: Mapping[str, Meaning]) -> None:
    rows = ((_MARK + tag, meaning.kind, meaning.name) for tag, meaning in bound.items())
    write_sheet(out, [_COLUMNS, *rows])


def read_tags(path: Path, known: Mapping[str, Meaning]) -> dict[str, Meaning]:
    """The file's tags, none of which may disagree with another or with one that is known."""
    tags: dict[str, Meaning] = {}
    for place, row in read_sheet(path, _COLUMNS):
        try:
            if missing := [key for key in _COLUMNS if not isinstance(row.get(key), str)]:
                raise Refused(f"'{missing[0]}' is missing.")
            if _MANGLED.fullmatch(row["tag"]):
                raise Refused(f"The spreadsheet made a number of {row['tag']}. Put # before it.")
            tag = as_read(row["tag"].removeprefix(_MARK))
            meaning = Meaning.of(row["kind"], row["name"])
            if tags.setdefault(tag, meaning) != meaning:
                raise Refused(f"{tag} is given two meanings.")
            if known.get(tag, meaning) != meaning:
                raise Refused(f"{tag} is already {known[tag]}. To change it, add --replace.")
        except Refused as fault:
            raise BadFile(place, str(fault)) from None
    return tags
