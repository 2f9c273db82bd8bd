"""The ways to open a journal. Only the last can change the journal or its write-ahead log."""

import sqlite3
from pathlib import Path

from tablebox.storage.disk import Damaged, size_of

_PATIENCE_SECONDS = 0.5
_LOG_HEADER_BYTES = 32


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def index_of(path: Path) -> Path:
    return Path(f"{path}-shm")


def in_wal_mode(database: bytes) -> bytes:
    """Set the header's flags, because switching a file over is one more write to be cut short."""
    return database[:18] + b"\2\2" + database[20:]


def as_visitor(path: Path) -> sqlite3.Connection:
    """Needs no room on the disk, and leaves no file that another user could not then write."""
    # Without a writable index, SQLite retries for ten seconds on a log that is only a header.
    if size_of(log_of(path)) in (None, _LOG_HEADER_BYTES):
        return _connect(path, "mode=ro&immutable=1")
    return _connect(path, f"mode=ro&readonly_shm={int(index_of(path).exists())}")


def as_reader(path: Path) -> sqlite3.Connection:
    """While this is open, a writer that closes leaves the log and the journal as they are."""
    return _connect(path, "mode=ro")


def as_writer(path: Path, synchronous: str) -> sqlite3.Connection:
    return _connect(
        path,
        "mode=rw",
        "journal_mode = WAL",
        f"synchronous = {synchronous}",
        "wal_autocheckpoint = 128",  # overwriting a short log syncs faster than growing a long one
    )


def _connect(path: Path, options: str, *pragmas: str) -> sqlite3.Connection:
    # SQLite would take an empty file for a new database, and delete its log.
    if not size_of(path):
        raise Damaged(f"{path.name} is empty or missing.")
    uri = f"{path.absolute().as_uri()}?{options}"
    db = sqlite3.connect(uri, timeout=_PATIENCE_SECONDS, uri=True, check_same_thread=False)
    db.text_factory = bytes.decode  # so that garbled text raises UnicodeDecodeError
    try:
        # A small cache keeps memory flat however long the game.
        for pragma in ("user_version", "cache_size = -256", *pragmas):
            db.execute(f"PRAGMA {pragma}").fetchall()
    except BaseException:
        db.close()
        raise
    return db
