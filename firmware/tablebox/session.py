"""The game in play. Every route comes through here, and nothing returns until it is saved."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, Self, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox import paths
from tablebox.storage import preferences
from tablebox.storage.backups import Backups
from tablebox.storage.disk import Damaged, DamagedDocument, NotSaved, TooNew, write_document
from tablebox.storage.journal import Journal
from tablebox.storage.library import Library
from tablebox.storage.preferences import Preferences, read_preferences
from tablebox.storage.saved_game import Entry, journal_file
from tablebox.tags import Tags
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
        self._in_doubt = False
        self.preferences = Preferences()
        self._lock = self.library.lock()
        try:
            with self._or_set_aside("The box's preferences were damaged, and are reset."):
                self.preferences = read_preferences(folder)
            with self._or_set_aside("The damaged list of tags is set aside."), suppress(TooNew):
                Tags(folder).bound()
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
        with self._writing():
            game, outcome = play(self.scenario, self.game, checked(command), self.journal.seed)
            self.journal.record(command, outcome, game)
        return outcome

    def undo(self) -> Entry:
        with self._writing():
            return self.journal.undo()

    def start(self, scenario: Scenario, seed: str | None = None) -> None:
        scenario = checked(scenario)
        started = time.strftime("%Y-%m-%d %H:%M")
        journal = journal_file(scenario, new_game(scenario), seed or new_seed(), started)
        number = self.library.add(journal)
        try:
            self.resume(number)
        except NotSaved:
            self.library.withdraw(number)
            raise

    def resume(self, number: int) -> None:
        self.library.require(number)
        if self._open and number == self.number:
            return
        journal = self._open_or_mend(number)
        try:
            self.prefer(game=number)
        except Refused:
            journal.close()
            raise
        self._play(journal)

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

    def _play(self, journal: Journal) -> None:
        self._close_game()
        number = int(journal.path.stem)
        backup = self.library.backup_path(number)
        self._open = journal, Backups(journal.path, backup, self.library.backed_up_to(number))
        self._in_doubt = False
        journal.on_damage = self._recover
        try:
            journal.prepare_to_write()
        except Refused as fault:
            journal.let_go()
            self._warnings.append(str(fault))

    def _close_game(self) -> None:
        if self._open:
            (journal, backups), self._open = self._open, None
            if self._durable and not self._in_doubt:
                backups.finish(journal.seq)
            if backups.found_damage:
                journal.let_go()
            journal.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        assert self._open, "the session is closed"
        journal, backups = self._open
        if self._in_doubt or backups.found_damage:
            self._recover()
        yield
        if self._durable:
            backups.keep_up(journal.seq)

    def _recover(self) -> NoReturn:
        """Deal with damage found in play. Until that is done, the game is shown but not played."""
        assert self._open, "the session is closed"
        journal, backups = self._open
        self._in_doubt = True
        backups.wait()
        journal.let_go()
        try:
            self._play(self._mended(self.number))
        except Damaged as damage:
            self.start(self.scenario)
            self._warnings.append(f"{damage} This is a new game.")
        raise Refused(self.take_warning() or "The disk stumbled, but the game is safe. Try again.")

    @contextmanager
    def _or_set_aside(self, warning: str) -> Iterator[None]:
        try:
            yield
        except DamagedDocument as damage:
            self.library.set_aside(damage.path)
            self._warnings.append(warning)

    def _resume_last(self) -> bool:
        remembered = self.preferences.game
        number = self.library.last_played(remembered)
        if remembered and number != remembered:
            self._warnings.append(f"Game {remembered} is missing.")
        if number is None:
            return False
        try:
            self._play(self._open_or_mend(number))
        except Damaged as damage:
            self._warnings.append(f"{damage} This is a new game.")
            return False
        with suppress(NotSaved):  # the next start would make the same choice
            self.prefer(game=number)
        return True

    def _open_or_mend(self, number: int) -> Journal:
        with suppress(Damaged):
            return self.library.open(number, self._durable)
        return self._mended(number)

    def _mended(self, number: int) -> Journal:
        if restored := self.library.mend(number):
            self._warnings.append("Damaged game set aside.")
        try:
            journal = self.library.open(number, self._durable)
        except Damaged as error:  # it has just been read whole
            raise NotSaved("The disk is failing.") from error
        if restored:
            self._warnings.append(f"Resumed from backup, at draw {journal.game.current.number}.")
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
