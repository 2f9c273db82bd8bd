"""Spreadsheets, in and out, as CSV."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from tablebox.files.text import BadFile, read_text
from tablebox_rules.names import find, fold
from tablebox_rules.values import Refused

SHEET_ENCODING = "utf-8-sig"
"""Without the mark, Excel takes UTF-8 for something else."""
_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_HEADER_WITHIN = 50_000  # characters
_NUMBERED = re.compile(r"(.*?)[\s_-]*(\d{0,3})")
_NOTES = ("note", "notes", "remark", "remarks", "comment", "comments")
_TOTALS = ("total", "totals", "total:", "grand total", "sum")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Column = tuple[str, int]
"""A key and, where several columns make one list ("scatter 3"), the place in it; otherwise 0."""


def read_sheet(path: Path, keys: Collection[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row that is not empty: where it stands, and its filled cells by key."""
    text = read_text(path)
    top, known = text[:_HEADER_WITHIN], set(map(fold, keys))
    matches, header_row, separator = max(
        (
            (sum(fold(_split(cell)[0]) in known for cell in cells), number, separator)
            for separator in _SEPARATORS
            for number, cells in islice(_rows(top, separator, path), _ROWS_ABOVE_HEADER)
        ),
        key=lambda candidate: (candidate[0], -candidate[1]),
        default=(0, 0, ""),
    )
    if not matches:
        raise BadFile(path.name, f"No header row. Name the columns from: {', '.join(keys)}.")
    header: list[str] = []
    columns: dict[int, Column | None] = {}
    for number, cells in _rows(text, separator, path, strict=True):
        place = f"{path.name}, row {number}"
        if number == header_row:
            header, columns = cells, _columns(cells, keys, place)
        elif number < header_row or cells == header or cells[0] == "```":
            continue
        elif fold(next(filter(None, cells))) in _TOTALS:
            raise BadFile(place, "This looks like a row of totals. Delete it, or rename it.")
        elif record := _record(cells, columns, place):
            yield place, record


def write_sheet(out: TextIO, rows: Iterable[Iterable[object]]) -> None:
    csv.writer(out, lineterminator="\n").writerows(map(_kept_as_text, row) for row in rows)


def _kept_as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def _as_written(cell: str) -> str:
    guarded = cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS)
    return cell[1:] if guarded else cell


def _rows(
    text: str, separator: str, path: Path, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    # Strict reading catches a quote left open, but would also refuse spaces after a closed one.
    lines = io.StringIO(re.sub(rf'" +(?=[{separator}\r\n]|$)', '"', text), newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cells := [_as_written(cell.strip()) for cell in cells]):
                yield number, cells
    except csv.Error:
        reason = "A quotation mark is never closed, or closes before the end of its cell."
        raise BadFile(f"{path.name}, row {number + 1}", reason) from None


def _split(heading: str) -> Column:
    match = _NUMBERED.fullmatch(" ".join(heading[:100].split()))
    assert match
    return match[1], int(match[2] or 0)


def _columns(headings: list[str], keys: Collection[str], place: str) -> dict[int, Column | None]:
    """What each column that has a heading holds; None where it is the writer's own notes."""
    columns: dict[int, Column | None] = {}
    positions: dict[str, set[int]] = {}
    for index, heading in enumerate(headings):
        name, position = _split(heading) if heading else ("", 0)
        if heading.startswith("#") or fold(name) in _NOTES:
            columns[index] = None
        elif heading:
            try:
                key = find(name, keys, "column")
            except Refused as refusal:
                reason = f"{refusal} To keep a column of your own, start its heading with #."
                raise BadFile(place, reason) from None
            taken = positions.setdefault(key, set())
            if position in taken or (taken and (not position or 0 in taken)):
                raise BadFile(place, f"There are two '{heading}' columns.")
            taken.add(position)
            columns[index] = key, position
    return columns


def _record(cells: list[str], columns: dict[int, Column | None], place: str) -> dict[str, Any]:
    filled = []
    for index, cell in enumerate(cells):
        if cell and index not in columns:
            raise BadFile(place, f"'{cell[:40]}' is in a column that has no heading.")
        if cell and (column := columns[index]):
            filled.append((column, cell))
    record: dict[str, Any] = {}
    for (key, position), cell in sorted(filled):
        record[key] = [*record.get(key, ()), cell] if position else cell
    return record
