"""One game's file: its scenario, the latest of each part of its state, and all that was done."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Self

from msgspec import Struct, json

from tablebox.storage import parts
from tablebox.storage.disk import Damaged, TooNew, explained
from tablebox_rules.game import Game, Outcome
from tablebox_rules.play import rewound
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Command, Noted, Refused

VERSION = 1
SYNCHRONOUS = "FULL"
_SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY,
    outcome TEXT NOT NULL,
    command TEXT,     -- may be secret, so it is never shown
    replaced TEXT,    -- the parts that this entry changed, as they were before it
    undoes INTEGER,   -- the entry that this one took back
    undo_next INTEGER -- the entry that an undo would now take back, if any
);
CREATE INDEX undone ON entries (undoes) WHERE undoes IS NOT NULL;
"""
_ENTRIES = """
SELECT seq, outcome, undoes, EXISTS (SELECT 1 FROM entries WHERE undoes = this.seq)
FROM entries AS this
"""


class Entry(Struct, frozen=True):
    """The public side of something that was done."""

    seq: int
    outcome: Outcome
    undoes: int | None = None
    undone: bool = False

    @property
    def quiet(self) -> bool:
        return isinstance(self.outcome.result, Noted) and self.outcome.result.quiet


class Summary(Struct, frozen=True):
    title: str
    system: str
    started: str
    entries: int


def journal_file(
    scenario: Scenario, game: Game, seed: str, started: str, entries: Iterable[Entry] = ()
) -> bytes:
    """A whole journal. Any entries are history only: they cannot be undone."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(_SCHEMA)
        with db:
            heading = (scenario.title, scenario.system.name, started, seed, parts.text(scenario))
            db.execute("INSERT INTO game VALUES (?, ?, ?, ?, ?)", heading)
            _write_parts(db, list(parts.changes(None, game)))
            db.executemany(
                "INSERT INTO entries (seq, outcome, undoes) VALUES (?, ?, ?)",
                ((entry.seq, parts.text(entry.outcome), entry.undoes) for entry in entries),
            )
        return db.serialize()


class JournalReader:
    """Reads a game, even while another process plays it. Nothing is replayed."""

    _MODE = "ro"

    def __init__(self, path: Path) -> None:
        self.path = path
        with explained():
            uri = f"{path.absolute().as_uri()}?mode={self._MODE}"
            self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
            try:
                self._open()
            except BaseException:
                self._db.close()
                raise

    def _open(self) -> None:
        if self._row("PRAGMA user_version")[0] > VERSION:
            raise TooNew(self.path)
        # A small cache keeps memory flat however long the game.
        self._db.execute("PRAGMA cache_size = -256")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    def summary(self) -> Summary:
        latest = "SELECT coalesce(max(seq), 0) FROM entries"
        return Summary(*self._row(f"SELECT title, system, started, ({latest}) FROM game"))

    def read_scenario(self) -> Scenario:
        with explained():
            return json.decode(self._row("SELECT scenario FROM game")[0], type=Scenario)

    def read_game(self) -> Game:
        with explained():
            return parts.assemble(self._db.execute("SELECT path, value FROM parts"))

    def entries(self) -> Iterator[Entry]:
        """All of them, from the first."""
        return self._entries("ORDER BY seq")

    def recent(self, count: int) -> list[Entry]:
        """The latest first."""
        return list(self._entries("ORDER BY seq DESC LIMIT ?", count))

    def _entries(self, clause: str, *values: int) -> Iterator[Entry]:
        with explained():
            for seq, outcome, undoes, undone in self._db.execute(_ENTRIES + clause, values):
                yield Entry(seq, json.decode(outcome, type=Outcome), undoes, bool(undone))

    def _row(self, query: str, *values: int) -> sqlite3.Row:
        with explained():
            row: sqlite3.Row | None = self._db.execute(query, values).fetchone()
        if row is None:
            raise Damaged("A saved file is damaged (a row is missing).")
        return row


class Journal(JournalReader):
    """The game being played. `game` moves on only once the disk has the change."""

    _MODE = "rw"

    def __init__(self, path: Path, durable: bool = True) -> None:
        self._durable = durable
        super().__init__(path)

    def _open(self) -> None:
        super()._open()
        self.scenario = self.read_scenario()
        self.game = self.read_game()
        self.seed: str = self._row("SELECT seed FROM game")[0]
        latest = self.recent(1)
        self.seq = latest[0].seq if latest else 0
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute(f"PRAGMA synchronous = {SYNCHRONOUS if self._durable else 'OFF'}")
        # Overwriting a short log syncs faster than growing a long one.
        self._db.execute("PRAGMA wal_autocheckpoint = 128")

    def record(self, command: Command, outcome: Outcome, game: Game) -> None:
        undo_next = None if outcome.result.irreversible else self.seq + 1
        self._append(parts.text(command), outcome, game, None, undo_next)

    def undo(self) -> Entry:
        """Take back the latest command that still stands, by adding an entry that says so."""
        with explained():
            state = dict(self._db.execute("SELECT path, value FROM parts"))
            undone = self._reverse_one(state, self.seq)
            while undone.quiet:
                undone = self._reverse_one(state, undone.seq - 1)
            earlier = parts.assemble(state.items())
        outcome = Outcome(Noted("Undo"), earlier.current.number, earlier.turn)
        game = rewound(self.game, earlier)
        self._append(None, outcome, game, undone.seq, self._undo_next(undone.seq - 1))
        return undone

    def _reverse_one(self, state: dict[str, str], after: int) -> Entry:
        if (seq := self._undo_next(after)) is None:
            raise Refused("Nothing more can be undone.")
        parts.reverse(state, self._row("SELECT replaced FROM entries WHERE seq = ?", seq)[0])
        (entry,) = self._entries("WHERE seq = ?", seq)
        return entry

    def _undo_next(self, after: int) -> int | None:
        if not after:
            return None
        seq: int | None = self._row("SELECT undo_next FROM entries WHERE seq = ?", after)[0]
        return seq

    def _append(
        self,
        command: str | None,
        outcome: Outcome,
        game: Game,
        undoes: int | None,
        undo_next: int | None,
    ) -> None:
        changes = list(parts.changes(self.game, game))
        replaced = parts.reversal(changes)
        entry = (self.seq + 1, parts.text(outcome), command, replaced, undoes, undo_next)
        with explained(), self._db:
            self._db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", entry)
            _write_parts(self._db, changes)
        self.game, self.seq = game, self.seq + 1


def _write_parts(db: sqlite3.Connection, changes: list[parts.Change]) -> None:
    db.executemany("DELETE FROM parts WHERE path = ?", [(c.path,) for c in changes if not c.new])
    db.executemany("REPLACE INTO parts VALUES (?, ?)", [(c.path, c.new) for c in changes if c.new])
