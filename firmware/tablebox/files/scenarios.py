"""Finding and loading scenarios: the built-in ones, a user's folder, or any file."""

from collections.abc import Collection
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from tablebox import paths
from tablebox.files.shapes import Rows, Shaper
from tablebox.files.sheets import read_sheet
from tablebox.files.text import BadFile, parse_toml, read_text
from tablebox_rules.game import new_game
from tablebox_rules.muster import BadRow
from tablebox_rules.names import find, fold
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import MAX_NAME, Refused

BUILT_IN = paths.BUILT_IN_SCENARIOS
FIRST_GAME = "portable-damped"


def files_in(folder: Path) -> dict[str, Path]:
    """A folder's scenarios by name. Hidden files are what other systems leave on a memory card."""
    found = sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"), key=lambda path: fold(path.stem))
    return {path.stem: path for path in found}


def scenario_names(folder: Path) -> list[str]:
    """The user's own, and then the built-in ones."""
    return list(files_in(folder) | files_in(BUILT_IN))


def named_scenario(name: str, folder: Path | None = None) -> Scenario:
    """A scenario of the user's folder or, failing that, a built-in one."""
    known = files_in(BUILT_IN) | (files_in(folder) if folder else {})
    return load_scenario(known[find(name, known, "scenario")])


def find_scenario(name_or_path: str, folder: Path | None = None) -> Scenario:
    path = Path(name_or_path)
    if path.is_file() or path.suffix.lower() == ".toml" or len(path.parts) > 1:
        return load_scenario(path)
    return named_scenario(name_or_path, folder)


def load_scenario(path: Path) -> Scenario:
    written = parse_toml(read_text(path), path.name)
    if "title" not in map(fold, written):
        written["title"] = path.stem[:MAX_NAME]
    return scenario_from(written, path.name, path.parent)


def scenario_from(written: dict[str, Any], name: str, folder: Path) -> Scenario:
    """A playable scenario, whose spreadsheets are in this folder, or a BadFile to say why not."""
    shaper = Shaper(partial(_open_sheet, folder))
    scenario = shaper.shape(written, Scenario, name)
    try:
        new_game(scenario)
    except BadRow as fault:
        raise BadFile(shaper.places[fault.key][fault.position], str(fault)) from None
    except Refused as fault:
        raise BadFile(name, str(fault)) from None
    return scenario


def _open_sheet(folder: Path, name: str, keys: Collection[str]) -> Rows:
    # Windows' rules take either kind of slash.
    path = folder / PureWindowsPath(name).as_posix()
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Refused(f"'{name}' must be in the scenario's own folder, or one inside it.")
    empty = True
    for row in read_sheet(path, keys):
        empty = False
        yield row
    if empty:
        raise BadFile(path.name, "There are no rows under the header.")
