"""Writing small files so that a power cut leaves either the old or the new."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from tablebox_rules.values import Refused

Document = TypeVar("Document", bound=msgspec.Struct)

_FULL, _READ_ONLY = "The disk is full", "The disk is read-only"
_SYSTEM_FAULTS = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EROFS: _READ_ONLY}
_SQLITE_FAULTS = {sqlite3.SQLITE_FULL: _FULL, sqlite3.SQLITE_READONLY: _READ_ONLY}
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class NotSaved(Refused):
    """The disk would not take a change, so the change was not made."""


class Damaged(Refused):
    """A saved file is not as it was written."""


class TooNew(Refused):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} was saved by a newer Tablebox. Upgrade to open it.")


class _Versioned(msgspec.Struct):
    version: int


@contextmanager
def explained() -> Iterator[None]:
    """Turn what the disk, SQLite or the decoder raises into what a player needs to know."""
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged(f"A saved file is damaged ({error}).") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _SQLITE_DAMAGE:
            raise Damaged(f"A saved file is damaged ({error}).") from error
        cause = _SQLITE_FAULTS.get(code, f"The disk is full, read-only or failing ({error})")
        raise NotSaved(f"{cause}. Nothing was changed.") from error
    except OSError as error:
        cause = _SYSTEM_FAULTS.get(
            error.errno or 0, f"Cannot use {error.filename}: {error.strerror}"
        )
        raise NotSaved(f"{cause}. Nothing was changed.") from error


def write_whole(path: Path, data: bytes) -> None:
    draft = draft_of(path)
    with explained():
        make_folder(path.parent)
        draft.write_bytes(data)
        put_in_place(draft, path)


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file)
    draft.replace(path)
    _sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def read_document(path: Path, kind: type[Document], version: int) -> Document | None:
    if not path.exists():
        return None
    with explained():
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > version:
            raise TooNew(path)
        return msgspec.json.decode(data, type=kind)


def write_document(path: Path, document: msgspec.Struct) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(document)))


def set_aside(folder: Path, *paths: Path) -> None:
    """Move damaged files into a new folder under this one, where nothing will write to them."""
    with explained():
        make_folder(folder)
        taken = (int(path.name) for path in folder.iterdir() if path.name.isdecimal())
        make_folder(place := folder / str(max(taken, default=0) + 1))
        for path in paths:
            path.rename(place / path.name)
        _sync_folder(place)


def _sync_folder(folder: Path) -> None:
    with suppress(PermissionError):  # Windows cannot open a folder, and does not need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
