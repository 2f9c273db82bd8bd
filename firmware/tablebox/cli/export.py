"""`tablebox export`: built-in files, as a starting point for one's own."""

import io
from pathlib import Path

import click
from msgspec.structs import asdict

from tablebox.files.scenarios import BUILT_IN, files_in
from tablebox.files.sheets import write_sheet
from tablebox.files.text import parse_toml, read_text
from tablebox_rules.action.built_in import BUILT_IN_DECK
from tablebox_rules.action.cards import ActionCard
from tablebox_rules.names import find
from tablebox_rules.values import Refused

ACTION_DECK = "action-deck"


@click.command("export", epilog=f"Built-in scenarios: {', '.join(files_in(BUILT_IN))}.")
@click.argument("name")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option("--force", is_flag=True, help="Replace files of the same name.")
def command(name: str, folder: Path, force: bool) -> None:
    """Copy a built-in scenario or the action deck, to edit.

    NAME is a built-in scenario, or action-deck for the action cards as a spreadsheet. The files
    go in FOLDER, or the current one.
    """
    scenarios = files_in(BUILT_IN)
    name = find(name, [ACTION_DECK, *scenarios], "scenario")
    files = _action_deck() if name == ACTION_DECK else _scenario(scenarios[name])
    targets = {folder / file: content for file, content in files.items()}
    for path, content in targets.items():
        if not force and path.exists() and path.read_bytes() != content:
            raise Refused(f"{path} already exists. Choose another folder, or add --force.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in targets.items():
        path.write_bytes(content)
        click.echo(f"Wrote {path}")


def _scenario(path: Path) -> dict[str, bytes]:
    """The scenario's file, and the spreadsheets that it names."""
    values = parse_toml(read_text(path), path.name).values()
    sheets = [value for value in values if isinstance(value, str) and value.endswith(".csv")]
    return {name: (BUILT_IN / name).read_bytes() for name in (path.name, *sheets)}


def _action_deck() -> dict[str, bytes]:
    rows = list(map(_cells, BUILT_IN_DECK))
    out = io.StringIO()
    write_sheet(out, [rows[0].keys(), *(row.values() for row in rows)])
    return {f"{ACTION_DECK}.csv": out.getvalue().encode()}


def _cells(card: ActionCard) -> dict[str, object]:
    readings = asdict(card) | {"hit": tuple("hit" if hit else "miss" for hit in card.hit)}
    cells: dict[str, object] = {}
    for key, reading in readings.items():
        if isinstance(reading, tuple):
            cells |= {f"{key} {column}": cell for column, cell in enumerate(reading, start=1)}
        else:
            cells[key] = reading
    return cells
