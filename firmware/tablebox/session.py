"""The game in play. Every route comes through here, and nothing returns until it is saved."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox import paths
from tablebox.storage import preferences
from tablebox.storage.backups import Backups
from tablebox.storage.disk import Damaged, write_document
from tablebox.storage.journal import Entry, Journal, journal_file
from tablebox.storage.library import Library
from tablebox.storage.preferences import Preferences, read_preferences
from tablebox_rules.game import Game, Outcome, new_game
from tablebox_rules.play import play
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Command, Refused, Value

Checked = TypeVar("Checked", bound=Value)


def new_seed() -> str:
    return os.urandom(16).hex()


class Session:
    """Starts the given scenario, or resumes the last game, or on a new box starts the usual one.

    `durable` may be False only for a folder that is going to be thrown away.
    """

    def __init__(
        self,
        folder: Path,
        scenario: Scenario | None = None,
        seed: str | None = None,
        durable: bool = True,
    ) -> None:
        self.library = Library(folder)
        self.scenario_folder = paths.scenario_folder(folder)
        self._durable = durable
        self._warnings: list[str] = []
        self._open: tuple[Journal, Backups] | None = None
        self._lock = self.library.lock()
        try:
            self.preferences = self._read_preferences()
            if scenario or not self._resume_last():
                self.start(scenario or _first_game(), seed)
        except BaseException:
            self.close()
            raise

    @property
    def journal(self) -> Journal:
        assert self._open, "the session is closed"
        return self._open[0]

    @property
    def scenario(self) -> Scenario:
        return self.journal.scenario

    @property
    def game(self) -> Game:
        return self.journal.game

    @property
    def number(self) -> int:
        return int(self.journal.path.stem)

    def take_warning(self) -> str | None:
        """What went wrong, and was put right, since this was last asked."""
        warnings, self._warnings = self._warnings, []
        return " ".join(warnings) or None

    def do(self, command: Command) -> Outcome:
        game, outcome = play(self.scenario, self.game, checked(command), self.journal.seed)
        with self._writing():
            self.journal.record(command, outcome, game)
        return outcome

    def undo(self) -> Entry:
        with self._writing():
            return self.journal.undo()

    def start(self, scenario: Scenario, seed: str | None = None) -> None:
        scenario = checked(scenario)
        started = time.strftime("%Y-%m-%d %H:%M")
        journal = journal_file(scenario, new_game(scenario), seed or new_seed(), started)
        self.resume(self.library.add(journal))

    def resume(self, number: int) -> None:
        self.library.require(number)
        if self._open and number == self.number:
            return
        journal = self._open_or_recover(number)
        try:
            self.prefer(game=number)
        except Refused:
            journal.close()
            raise
        self._close_game()
        backup = self.library.backup_path(number)
        self._open = journal, Backups(journal.path, backup, self.library.backed_up_to(number))

    def prefer(self, **changes: Any) -> None:
        chosen = checked(replace(self.preferences, **changes))
        if chosen != self.preferences:
            write_document(self.library.folder / preferences.FILE, chosen)
            self.preferences = chosen

    def close(self) -> None:
        self._close_game()
        self._lock.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _close_game(self, back_up: bool = True) -> None:
        if self._open:
            (journal, backups), self._open = self._open, None
            backups.wait()
            if back_up and self._durable:
                backups.finish(journal.seq)
            journal.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except Damaged:
            number = self.number
            self._close_game(back_up=False)
            self.library.set_game_aside(number, with_backup=False)
            if not self._resume_last():
                self.start(_first_game())
            raise Refused(self.take_warning()) from None
        if self._open and self._durable:
            self._open[1].keep_up(self.journal.seq)

    def _read_preferences(self) -> Preferences:
        try:
            return read_preferences(self.library.folder)
        except Damaged:
            self.library.set_aside(self.library.folder / preferences.FILE)
            self._warnings.append("The box's preferences were damaged, and are reset.")
            return Preferences()

    def _resume_last(self) -> bool:
        if not (numbers := self.library.numbers()):
            return False
        last = self.preferences.game
        try:
            self.resume(last if last and last in numbers else numbers[-1])
        except Damaged as damage:
            self._warnings.append(f"{damage} This is a new game.")
            return False
        return True

    def _open_or_recover(self, number: int) -> Journal:
        path = self.library.journal_path(number)
        if path.exists():
            with suppress(Damaged):
                return Journal(path, self._durable)
        try:
            self.library.fall_back(number)
            journal = Journal(path, self._durable)
        except Damaged:
            self.library.set_game_aside(number, with_backup=True)
            raise Damaged(f"Game {number} and its backup are damaged, and are set aside.") from None
        draw = journal.game.current.number
        self._warnings.append(f"Damaged game set aside. Resumed from its backup, at draw {draw}.")
        return journal


def checked(value: Checked) -> Checked:
    """Values made in code skip their limits, and what breaks one could not be read back."""
    try:
        msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refused(f"Out of range: {error}.") from None
    return value


def _first_game() -> Scenario:
    from tablebox.files.scenarios import FIRST_GAME, named_scenario

    return named_scenario(FIRST_GAME)
