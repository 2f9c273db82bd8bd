"""The saved game that is being played: recording a command, and taking one back."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from tablebox.storage import connections, parts
from tablebox.storage.disk import Damaged, NotSaved, explained, size_of, sync_file
from tablebox.storage.saved_game import Entry, JournalReader, write_parts
from tablebox.storage.witness import Witness, witnessed
from tablebox_rules.game import Game, Outcome
from tablebox_rules.play import AnyCommand, rewound
from tablebox_rules.values import Command, Noted, Refused

SYNCHRONOUS = "FULL"


class Undoable(NamedTuple):
    """What an undo would take back. The command may hold a secret."""

    entry: Entry
    command: Command


class Journal(JournalReader):
    """The game being played. `game` moves on only once the disk has the change.

    It opens without writing, so a full or read-only disk still shows its game.
    """

    def __init__(self, path: Path, durable: bool = True) -> None:
        self.on_damage: Callable[[], object] = lambda: None
        """Called when playing or looking back finds damage, before `Damaged` is raised."""
        self._synchronous = SYNCHRONOUS if durable else "OFF"
        self._writer: tuple[sqlite3.Connection, Witness] | None = None
        super().__init__(path)

    def prepare_to_write(self) -> tuple[sqlite3.Connection, Witness]:
        if not self._writer:
            self.close()
            with explained(), ExitStack() as opened:
                if self._synchronous != "OFF" and size_of(log := connections.log_of(self.path)):
                    sync_file(log)  # a killed process may have left a commit that is not on disk
                witness = opened.enter_context(closing(Witness(self.path, self.seq)))
                self._reader = connections.as_reader(self.path)
                self._writer = connections.as_writer(self.path, self._synchronous), witness
                opened.pop_all()
        return self._writer

    def close(self) -> None:
        """The last connection to close folds the log into the journal, if it is the writer."""
        super().close()
        self._close_writer()

    def let_go(self) -> None:
        """Close the files exactly as they are. They are opened again when next needed."""
        self._close_writer()
        super().close()

    def recent(self, count: int) -> list[Entry]:
        with self._minding():
            return super().recent(count)

    def record(self, command: Command, outcome: Outcome, game: Game) -> None:
        undo_next = None if outcome.result.irreversible else self.seq + 1
        with self._minding():
            self._append(parts.text(command), outcome, game, None, undo_next)

    def undo(self) -> Entry:
        """Take back the latest command that still stands, by adding an entry that says so."""
        with self._minding():
            if not (entries := self._one_undo()):
                if self.game.current.result.irreversible:
                    raise Refused("Undo stops at a reveal.")
                raise Refused("Nothing more can be undone.")
            state, undone = self._parts(), entries[-1]
            query = "SELECT replaced, outcome FROM entries WHERE seq = ?"
            for entry in entries:
                parts.reverse(state, *self._row(tuple[bytes, str], query, entry.seq))
            earlier = parts.assemble(state.items())
            outcome = Outcome(Noted("Undo"), earlier.current.number, earlier.turn)
            game = rewound(self.game, earlier)
            self._append(None, outcome, game, undone.seq, self._undo_next(undone.seq - 1))
        return undone

    def undoable(self) -> Undoable | None:
        with self._minding():
            if not (entries := self._one_undo()):
                return None
            query = "SELECT command FROM entries WHERE seq = ?"
            (command,) = self._row(tuple[str], query, entries[-1].seq)
            return Undoable(entries[-1], json.decode(command, type=AnyCommand))

    def _open(self) -> None:
        super()._open()
        self.scenario = self.read_scenario()
        self.game = self.read_game()
        (self.seed,) = self._row(tuple[str], "SELECT seed FROM game")
        self.seq = max((entry.seq for entry in self.recent(1)), default=0)
        if self.seq < witnessed(self.path):
            raise Damaged("A saved file is damaged (its latest entries are missing).")

    def _connect(self) -> sqlite3.Connection:
        if size_of(connections.log_of(self.path)) is not None:
            with suppress(NotSaved), explained():
                return connections.as_reader(self.path)
        return super()._connect()

    def _close_writer(self) -> None:
        for opened in self._writer or ():
            opened.close()
        self._writer = None

    @contextmanager
    def _minding(self) -> Iterator[None]:
        try:
            with explained():
                yield
        except NotSaved:
            self.let_go()  # a file opened on a read-only disk would stay read-only
            raise
        except Damaged:
            self.on_damage()
            raise

    def _one_undo(self) -> list[Entry]:
        """Any quiet entries, and then the one that counts; none if there is no such one."""
        entries: list[Entry] = []
        after = self.seq
        while (seq := self._undo_next(after)) is not None:
            entries += self._entries("WHERE seq = ?", seq)
            if not entries[-1].quiet:
                return entries
            after = seq - 1
        return []

    def _undo_next(self, after: int) -> int | None:
        query = "SELECT undo_next FROM entries WHERE seq = ?"
        return self._row(tuple[int | None], query, after)[0] if after else None

    def _append(
        self,
        command: str | None,
        outcome: Outcome,
        game: Game,
        undoes: int | None,
        undo_next: int | None,
    ) -> None:
        changes = list(parts.changes(self.game, game))
        told = parts.text(outcome)
        entry = (self.seq + 1, told, command, parts.reversal(changes, told), undoes, undo_next)
        db, witness = self.prepare_to_write()
        with db:
            db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", entry)
            write_parts(db, changes)
        self.game, self.seq = game, self.seq + 1
        witness.note(self.seq)
