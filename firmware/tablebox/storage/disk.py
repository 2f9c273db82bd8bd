"""Writing files so that a power cut leaves the old or the new, and naming what goes wrong."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from tablebox_rules.values import Refused

Document = TypeVar("Document", bound=msgspec.Struct)

_FULL, _READ_ONLY = "The disk is full", "The disk is read-only"
_SYSTEM_FAULTS = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EROFS: _READ_ONLY}
_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_BUSY: "Another program has locked the game",
}
# A plain error is what a fixed query gets from a file that has lost a table or a column.
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class NotSaved(Refused):
    """The disk would not take a change, so the change was not made."""


class Damaged(Refused):
    """A saved file is not as it was written."""


class DamagedDocument(Damaged):
    def __init__(self, path: Path, fault: Exception) -> None:
        super().__init__(f"{path.name} is damaged ({fault}). The next start sets it aside.")
        self.path = path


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
    except (msgspec.DecodeError, UnicodeDecodeError, zlib.error) as error:
        raise Damaged(f"A saved file is damaged ({error}).") from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as error:
        code = error.sqlite_errorcode
        if code & 0xFF in _SQLITE_DAMAGE:
            raise Damaged(f"A saved file is damaged ({error}).") from error
        cause = _SQLITE_FAULTS.get(code, "The disk is full, read-only or failing")
        raise NotSaved(f"{cause}. Nothing was changed.") from error
    except OSError as error:
        unusable = f"Cannot use {error.filename or 'the disk'}: {error.strerror}"
        cause = _SYSTEM_FAULTS.get(error.errno or 0, unusable)
        raise NotSaved(f"{cause}. Nothing was changed.") from error


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, which takes the file's place once it is whole and on the disk."""
    draft = draft_of(path)
    with explained():
        make_folder(path.parent)
        draft.unlink(missing_ok=True)
        try:
            yield draft
            put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def put_in_place(draft: Path, path: Path) -> None:
    sync_file(draft)
    draft.replace(path)
    _sync_folder(path.parent)


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file)


def size_of(path: Path) -> int | None:
    """None if there is no such file. Unlike `Path.exists`, this never takes a fault for that."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return None


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def read_document(path: Path, kind: type[Document], version: int) -> Document | None:
    with explained():
        if size_of(path) is None:
            return None
        data = path.read_bytes()
    try:
        if msgspec.json.decode(data, type=_Versioned).version > version:
            raise TooNew(path)
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedDocument(path, error) from error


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
        for changed in {place, *(path.parent for path in paths)}:
            _sync_folder(changed)


def _sync_folder(folder: Path) -> None:
    with suppress(PermissionError):  # Windows cannot open a folder, and does not need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
