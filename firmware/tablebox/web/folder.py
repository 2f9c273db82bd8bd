"""The scenario folder, as an umpire's browser may use it: plain names, and nothing outside it."""

import re
from pathlib import Path, PureWindowsPath
from typing import Any

from tablebox.files.scenarios import files_in, load_scenario
from tablebox.storage.disk import explained, set_aside, write_whole
from tablebox_rules.values import Refused

MAX_FILES = 500
REPLACED = "replaced"
_NAME = re.compile(r"\w[\w ()&+,'’.-]{0,79}\.(toml|csv)", re.IGNORECASE)


def path_of(folder: Path, name: str) -> Path:
    if not _NAME.fullmatch(name) or PureWindowsPath(name).is_reserved():
        raise Refused("A file's name is letters, digits and spaces, ending in .toml or .csv.")
    # Some disks take "A.csv" for "a.csv", so all are made to.
    path = next((p for p in _files(folder) if p.name.lower() == name.lower()), folder / name)
    if path.resolve().parent != folder.resolve():
        raise Refused(f"{name} is a link to somewhere outside the scenario folder.")
    return path


def listing(folder: Path) -> list[dict[str, Any]]:
    scenarios = set(files_in(folder).values())
    return [
        {
            "name": path.name,
            "scenario": path in scenarios,
            **(_about(path) if path in scenarios else {}),
        }
        for path in _files(folder)
    ]


def store(folder: Path, name: str, data: bytes, replace: bool) -> bool:
    """False if that would replace another file unasked. One that is replaced is kept aside."""
    path = path_of(folder, name)
    with explained():
        if not path.exists():
            if len(_files(folder)) >= MAX_FILES:
                raise Refused(f"The scenario folder holds {MAX_FILES} files at most.")
        elif (old := path.read_bytes()) != data:
            if not replace:
                return False
            # A copy is moved, so that a failed write leaves the file where it was.
            write_whole(kept := folder / REPLACED / path.name, old)
            set_aside(folder / REPLACED, kept)
        write_whole(path, data)
    return True


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if _NAME.fullmatch(path.name))


def _about(path: Path) -> dict[str, str]:
    try:
        return {"title": load_scenario(path).title}
    except Refused as fault:
        return {"fault": str(fault)}
