"""A note beside each journal of how many entries it has had.

SQLite takes a damaged write-ahead log for a short one, and says nothing. The note shows the loss.
It is written after each commit and never synced, so it may lag but cannot run ahead.
"""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct, json

from tablebox.storage.disk import Damaged, read_document

VERSION = 1


class _Note(Struct, frozen=True):
    version: int
    entries: int
    again: int
    """A write torn between 49 and 50 reads 59, but not twice over."""


def note_of(journal: Path) -> Path:
    return journal.with_suffix(".count")


def witnessed(journal: Path) -> int:
    try:
        note = read_document(note_of(journal), _Note, VERSION)
    except Damaged:  # as a power cut may leave it
        return 0
    return note.entries if note and note.entries == note.again else 0


class Witness:
    def __init__(self, journal: Path, entries: int) -> None:
        self._file = note_of(journal).open("wb", buffering=0)
        self.note(entries)

    def note(self, entries: int) -> None:
        with suppress(OSError):  # the entry itself is safe
            self._file.seek(0)
            self._file.write(json.encode(_Note(VERSION, entries, entries)))

    def close(self) -> None:
        self._file.close()
