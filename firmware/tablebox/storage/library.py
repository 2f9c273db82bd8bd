"""The state folder: every saved game by number, and the backups that stand in for damaged ones."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablebox.storage.disk import Damaged, explained, make_folder, set_aside, write_whole
from tablebox.storage.journal import JournalReader, Summary
from tablebox_rules.values import Refused


class InUse(Refused):
    pass


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def lock(self) -> sqlite3.Connection:
        """Claim the folder until the connection closes or the process dies, on any system."""
        with explained():
            make_folder(self.folder)
            lock = sqlite3.connect(self.folder / "lock", timeout=0, check_same_thread=False)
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
        paths = (*self.folder.glob("games/*.sqlite"), *self.folder.glob("backups/*.sqlite"))
        return sorted({int(path.stem) for path in paths if path.stem.isdecimal()})

    def require(self, number: int) -> None:
        if not (self.journal_path(number).exists() or self.backup_path(number).exists()):
            raise Refused(f"There is no game {number}.")

    def read(self, number: int) -> JournalReader:
        self.require(number)
        return JournalReader(self.journal_path(number))

    def summaries(self) -> Iterator[tuple[int, Summary]]:
        """Every game, newest first. One that cannot be read is still listed."""
        for number in reversed(self.numbers()):
            summary = Summary("Cannot be read", "", "", 0)
            with suppress(Refused), self.read(number) as journal:
                summary = journal.summary()
            yield number, summary

    def add(self, journal: bytes) -> int:
        """Save a whole journal as the newest game."""
        number = max(self.numbers(), default=0) + 1
        write_whole(self.journal_path(number), journal)
        write_whole(self.backup_path(number), journal)
        return number

    def backed_up_to(self, number: int) -> int:
        """How many entries a game's backup has."""
        with suppress(Refused), JournalReader(self.backup_path(number)) as backup:
            return backup.summary().entries
        return 0

    def fall_back(self, number: int) -> None:
        """Put a game's backup where its journal was."""
        self.set_game_aside(number, with_backup=False)
        if not self.backup_path(number).exists():
            raise Damaged(f"Game {number} has no backup.")
        with explained():
            write_whole(self.journal_path(number), self.backup_path(number).read_bytes())

    def set_game_aside(self, number: int, with_backup: bool) -> None:
        path = self.journal_path(number)
        # The log goes first: left behind, it would be applied to the file that comes next.
        self.set_aside(Path(f"{path}-wal"), Path(f"{path}-shm"), path)
        if with_backup:
            self.set_aside(self.backup_path(number))

    def set_aside(self, *paths: Path) -> None:
        if present := list(filter(Path.exists, paths)):
            set_aside(self.folder / "damaged", *present)
