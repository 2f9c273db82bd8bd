"""Automatic copies of a game's journal, made without holding up play."""

import logging
from pathlib import Path
from threading import Event, Thread

from tablebox.storage.disk import Damaged, replacing
from tablebox.storage.saved_game import JournalReader
from tablebox_rules.values import Refused

log = logging.getLogger(__name__)

_SECONDS_TO_SHOW_THE_RESULT = 0.1
_FEWEST_ENTRIES_APART = 20
_SHARE_APART = 20
"""A long game is copied after each twentieth more, so that copying stays a fixed share of play."""


class Backups:
    def __init__(self, journal: Path, backup: Path, copied: int) -> None:
        self.found_damage = False
        self._journal, self._backup = journal, backup
        self._copied = self._tried = copied
        self._thread: Thread | None = None
        self._hurry = Event()

    def keep_up(self, seq: int) -> None:
        apart = max(_FEWEST_ENTRIES_APART, seq // _SHARE_APART)
        if seq - self._tried >= apart and not (self._thread and self._thread.is_alive()):
            self._tried = seq
            self._hurry.clear()
            self._thread = Thread(target=self._copy_soon, name="backup")
            self._thread.start()

    def finish(self, seq: int) -> None:
        """Bring the copy up to date, unless the game is long and the copy nearly so."""
        self.wait()
        if seq - self._copied > seq // (_SHARE_APART * 10):
            self._copy()

    def wait(self) -> None:
        if self._thread:
            self._hurry.set()
            self._thread.join()

    def _copy_soon(self) -> None:
        self._hurry.wait(_SECONDS_TO_SHOW_THE_RESULT)
        self._copy()

    def _copy(self) -> None:
        try:
            with replacing(self._backup) as draft:
                with JournalReader(self._journal) as journal:
                    journal.copy_to(draft)
                with JournalReader(draft) as copy:
                    copy.verify()  # a damaged journal must never replace a good backup
                    copied = copy.summary().entries
                if copied < self._copied:
                    raise Damaged("The journal is shorter than its backup.")
            self._copied = copied
        except Refused as fault:
            self.found_damage = isinstance(fault, Damaged)
            log.warning("The game could not be backed up. %s", fault)
