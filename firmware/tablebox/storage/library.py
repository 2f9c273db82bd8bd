"""The state folder: every saved game by number, and the backups that stand in for damaged ones."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock

from tablebox.storage.connections import in_wal_mode, index_of, log_of
from tablebox.storage.disk import Damaged, explained, make_folder, set_aside, size_of, write_whole
from tablebox.storage.journal import Journal
from tablebox.storage.saved_game import JournalReader, Summary
from tablebox.storage.witness import note_of
from tablebox_rules.values import Refused

_GAME_FILE = re.compile(r"([1-9][0-9]*)\.sqlite")
_ANY_FILE_OF_A_GAME = re.compile(r"([1-9][0-9]*)\..+")
_ADDING = Lock()


class InUse(Refused):
    """Another process is playing in this folder."""


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def lock(self) -> sqlite3.Connection:
        """Claim the folder until the connection closes or the process dies, on any system."""
        with explained():
            make_folder(self.folder)
            if size_of(path := self.folder / "lock"):
                os.truncate(path, 0)  # it holds nothing, so whatever is in it is damage
            lock = sqlite3.connect(path, timeout=0, check_same_thread=False)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                lock.close()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise InUse(
                        f"Another Tablebox is playing the games in {self.folder}."
                    ) from None
                raise
        return lock

    def journal_path(self, number: int) -> Path:
        return self.folder / "games" / f"{number}.sqlite"

    def backup_path(self, number: int) -> Path:
        return self.folder / "backups" / f"{number}.sqlite"

    def numbers(self) -> list[int]:
        """Every game that has a journal or a backup, oldest first."""
        return sorted(_numbers_in(_GAME_FILE, self.folder / "games", self.folder / "backups"))

    def last_played(self, remembered: int | None) -> int | None:
        """The game that the preferences remember or, if that has gone, the newest."""
        numbers = self.numbers()
        return remembered if remembered in numbers else max(numbers, default=None)

    def require(self, number: int) -> None:
        if number not in self.numbers():
            raise Refused(f"There is no game {number}.")

    def read(self, number: int) -> JournalReader:
        self.require(number)
        return JournalReader(self.journal_path(number))

    def open(self, number: int, durable: bool = True) -> Journal:
        journal = Journal(self.journal_path(number), durable)
        if journal.seq < self.backed_up_to(number):
            journal.close()
            raise Damaged(f"Game {number} is shorter than its backup.")
        return journal

    def summaries(self) -> Iterator[tuple[int, Summary]]:
        """Every game, newest first. One that cannot be read is still listed."""
        for number in reversed(self.numbers()):
            summary = Summary("Cannot be read", "", "", 0)
            with suppress(Refused), JournalReader(self.journal_path(number)) as journal:
                summary = journal.summary()
            yield number, summary

    def add(self, journal: bytes) -> int:
        """Save a whole journal as the newest game. Any thread may call this."""
        folders = (self.folder / "games", self.folder / "backups", *self.folder.glob("damaged/*/"))
        with _ADDING:
            number = max(_numbers_in(_ANY_FILE_OF_A_GAME, *folders), default=0) + 1
            try:
                write_whole(self.journal_path(number), in_wal_mode(journal))
                write_whole(self.backup_path(number), journal)
            except Refused:
                self.withdraw(number)
                raise
        return number

    def withdraw(self, number: int) -> None:
        """Remove a game that could not be started, and so was never shown."""
        with suppress(OSError):
            for path in (self.backup_path(number), *self._files_of(number)):
                path.unlink(missing_ok=True)

    def backed_up_to(self, number: int) -> int:
        """How many entries a game's backup has."""
        with suppress(Refused), JournalReader(self.backup_path(number)) as backup:
            return backup.summary().entries
        return 0

    def mend(self, number: int) -> bool:
        """Look again at a game that seemed damaged. If it is, put its backup in its place.

        Says whether it was, and raises `Damaged` if the backup is too.
        """
        journal, backup = self.journal_path(number), self.backup_path(number)
        if _sound(journal, lambda: self.open(number)):
            return False
        if not _sound(backup, lambda: JournalReader(backup)):
            self.set_aside(*self._files_of(number))
            self.set_aside(backup)
            raise Damaged(f"Damaged game {number} and backup set aside.")
        self.set_aside(*self._files_of(number))
        with explained():
            write_whole(journal, in_wal_mode(backup.read_bytes()))
        return True

    def set_aside(self, *paths: Path) -> None:
        with explained():
            if present := [path for path in paths if size_of(path) is not None]:
                set_aside(self.folder / "damaged", *present)

    def _files_of(self, number: int) -> tuple[Path, ...]:
        """The journal is first: if moving them is cut short, the next start finishes the job."""
        path = self.journal_path(number)
        return path, log_of(path), index_of(path), note_of(path)


def _numbers_in(pattern: re.Pattern[str], *folders: Path) -> set[int]:
    """Globbing is no use here: it takes a folder that cannot be read for an empty one."""
    with explained():
        present = [folder for folder in folders if size_of(folder) is not None]
        names = [path.name for folder in present for path in folder.iterdir()]
    return {int(match[1]) for name in names if (match := pattern.fullmatch(name))}


def _sound(path: Path, opened: Callable[[], JournalReader]) -> bool:
    # SQLite reports a failed read as damage. This reports it as what it is, or fills the cache.
    with explained(), suppress(FileNotFoundError):
        for file in (path, log_of(path)):
            file.read_bytes()
    with suppress(Damaged), opened() as journal:
        journal.verify()
        return True
    return False
