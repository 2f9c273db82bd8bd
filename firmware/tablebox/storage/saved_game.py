"""One game's file: its scenario, the latest of each part of its state, and all that was done."""

import sqlite3
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Self, TypeVar

from msgspec import Struct, convert, json

from tablebox.storage import connections, parts
from tablebox.storage.disk import Damaged, TooNew, explained
from tablebox_rules.game import Game, Outcome
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Noted

Row = TypeVar("Row")

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"TBox")
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY,
    outcome TEXT NOT NULL,
    command TEXT,     -- may be secret, so it is never shown
    replaced BLOB,    -- the parts that this entry changed, as they were before it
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
            write_parts(db, list(parts.changes(None, game)))
            db.executemany(
                "INSERT INTO entries (seq, outcome, undoes) VALUES (?, ?, ?)",
                ((entry.seq, parts.text(entry.outcome), entry.undoes) for entry in entries),
            )
        return db.serialize()


class JournalReader:
    """Reads a game, even while another process plays it. Nothing is replayed or changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._reader: sqlite3.Connection | None = None
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._reader:
            self._reader.close()
            self._reader = None

    def summary(self) -> Summary:
        query = "SELECT title, system, started, (SELECT coalesce(max(seq), 0) FROM entries)"
        return Summary(*self._row(tuple[str, str, str, int], f"{query} FROM game"))

    def read_scenario(self) -> Scenario:
        with explained():
            return json.decode(self._row(tuple[str], "SELECT scenario FROM game")[0], type=Scenario)

    def read_game(self) -> Game:
        with explained():
            return parts.assemble(self._parts().items())

    def entries(self) -> Iterator[Entry]:
        """All of them, from the first."""
        return self._entries("ORDER BY seq")

    def recent(self, count: int) -> list[Entry]:
        """The latest first."""
        return list(self._entries("ORDER BY seq DESC LIMIT ?", count))

    def verify(self) -> None:
        """Read all that there is, which opening a game does not."""
        (verdict,) = self._row(tuple[str], "PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise Damaged(f"A saved file is damaged ({verdict}).")
        deque(self.entries(), maxlen=0)
        self.read_scenario()
        self.read_game()
        with explained():
            query = "SELECT replaced, outcome FROM entries WHERE replaced IS NOT NULL"
            for replaced, outcome in self._rows(tuple[bytes, str], query):
                parts.reverse({}, replaced, outcome)

    def copy_to(self, path: Path) -> None:
        with explained():
            self._db().execute("VACUUM INTO ?", (str(path),))

    def _open(self) -> None:
        query = "SELECT * FROM pragma_application_id, pragma_user_version"
        application, version = self._row(tuple[int, int], query)
        if application != _APPLICATION_ID:
            raise Damaged(f"{self.path.name} is not a saved game.")
        if version > VERSION:
            raise TooNew(self.path)

    def _connect(self) -> sqlite3.Connection:
        return connections.as_visitor(self.path)

    def _db(self) -> sqlite3.Connection:
        self._reader = self._reader or self._connect()
        return self._reader

    def _parts(self) -> dict[str, str]:
        return dict(self._rows(tuple[str, str], "SELECT path, value FROM parts"))

    def _entries(self, clause: str, *values: int) -> Iterator[Entry]:
        rows = self._rows(tuple[int, str, int | None, int], _ENTRIES + clause, *values)
        with explained(), closing(rows):
            for seq, outcome, undoes, undone in rows:
                yield Entry(seq, json.decode(outcome, type=Outcome), undoes, bool(undone))

    def _rows(self, kind: type[Row], query: str, *values: int) -> Generator[Row, None, None]:
        with explained():
            rows = self._db().execute(query, values)
            try:
                yield from (convert(row, kind) for row in rows)
            finally:
                with suppress(sqlite3.ProgrammingError):  # a reader gave up, and closed the file
                    rows.close()

    def _row(self, kind: type[Row], query: str, *values: int) -> Row:
        if not (rows := list(self._rows(kind, query, *values))):
            raise Damaged("A saved file is damaged (a row is missing).")
        return rows[0]


def write_parts(db: sqlite3.Connection, changes: list[parts.Change]) -> None:
    db.executemany("DELETE FROM parts WHERE path = ?", [(c.path,) for c in changes if not c.new])
    db.executemany("REPLACE INTO parts VALUES (?, ?)", [(c.path, c.new) for c in changes if c.new])
