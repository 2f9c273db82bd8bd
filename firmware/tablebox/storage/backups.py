"""Automatic copies of a game's journal, made without holding up play."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Thread

from tablebox.storage.disk import draft_of, make_folder, put_in_place

log = logging.getLogger(__name__)

_FEWEST_ENTRIES_APART = 20
_SHARE_APART = 20
"""A long game is copied after each twentieth more, so that copying stays a fixed share of play."""


class Backups:
    def __init__(self, journal: Path, backup: Path, copied: int) -> None:
        self._journal, self._backup, self._copied = journal, backup, copied
        self._thread: Thread | None = None

    def keep_up(self, seq: int) -> None:
        apart = max(_FEWEST_ENTRIES_APART, seq // _SHARE_APART)
        if seq - self._copied >= apart and not (self._thread and self._thread.is_alive()):
            self._copied = seq
            self._thread = Thread(target=self._copy, name="backup")
            self._thread.start()

    def finish(self, seq: int) -> None:
        """Bring the copy up to date, unless the game is long and the copy nearly so."""
        self.wait()
        if seq - self._copied > seq // (_SHARE_APART * 10):
            self._copy()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _copy(self) -> None:
        draft = draft_of(self._backup)
        try:
            make_folder(draft.parent)
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(self._journal)) as db:
                db.execute("PRAGMA cache_size = -256")
                # This reads every row, so a damaged journal never replaces a good copy.
                db.execute("VACUUM INTO ?", (str(draft),))
            put_in_place(draft, self._backup)
        except (OSError, sqlite3.Error) as error:
            log.warning("The game could not be backed up: %s", error)
