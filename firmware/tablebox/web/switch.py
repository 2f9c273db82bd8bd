"""Turning phones on and off. Until they are on, nothing listens and no web library is loaded."""

import logging
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from tablebox.controls.box import Box
from tablebox.controls.pages import Item
from tablebox.daemon import Daemon

if TYPE_CHECKING:
    from tablebox.web.phones import Phones

log = logging.getLogger(__name__)

EVERY_NETWORK = ("0.0.0.0", 8080)
_STARTING = "Phones are starting…"


class Switch:
    """For the game's thread."""

    def __init__(self, daemon: Daemon, bind: tuple[str, int] = EVERY_NETWORK) -> None:
        self.phones: Phones | None = None
        self._daemon, self._bind = daemon, bind
        self._starting = False
        daemon.watch(self._watch)
        daemon.box.on_a_phone = lambda seat: bool(self.phones and self.phones.door.seats(seat))

    def open(self, box: Box) -> None:
        if self.phones:
            self.phones.open_menu(box, partial(self._turn_off, box))
        else:
            box.open_menu("Phones are off", [Item("Turn on", partial(self.turn_on, box))])

    def turn_on(self, box: Box) -> None:
        box.go_home()
        box.tell(_STARTING, lasting=True)
        if not self._starting:
            self._starting = True
            Thread(target=self._start, name="phones", daemon=True).start()

    def close(self) -> None:
        if phones := self.phones:
            self.phones = None
            phones.close().result()

    def _start(self) -> None:
        """Loading takes seconds on a small Pi, and the game goes on meanwhile."""
        try:
            from tablebox.web.phones import Phones

            self._daemon.submit(partial(self._started, Phones(self._daemon, *self._bind)))
        except Exception as error:  # whatever it was, the box must say so and allow another try
            log.warning("Phones could not start: %s", error)
            self._daemon.submit(partial(self._failed, str(error)))

    def _started(self, phones: "Phones", box: Box) -> None:
        self.phones, self._starting = phones, False
        # If play has gone on, a page that opened now would swallow the next press.
        if box.notice and box.notice.text == _STARTING:
            box.notice = None
            self.open(box)
            phones.invite(box)
        else:
            box.tell("Phones are on. Invite them from the menu.")

    def _failed(self, cause: str, box: Box) -> None:
        self._starting = False
        box.tell(f"Phones are off. {cause}", lasting=True)

    def _turn_off(self, box: Box) -> None:
        if phones := self.phones:
            self.phones = None
            phones.close()
        box.go_home()
        box.tell("Phones are off.")

    def _watch(self, box: Box) -> None:
        if self.phones:
            self.phones.table.watch(box)
