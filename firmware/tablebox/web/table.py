"""The game as browsers see it, worked out once for all of them and out of a press's way."""

from math import inf

from tablebox.controls.box import Box
from tablebox.daemon import Daemon
from tablebox.web.door import Guest, Role
from tablebox.web.feed import Feed, Parts, encoded
from tablebox.web.server import ask, web_loop
from tablebox.web.viewer import Viewer

DISPLAY_FIRST_SECONDS = 0.03
"""Python runs one thread at a time, so browsers wait until the box's display has had its frame."""


class Table:
    def __init__(self, daemon: Daemon) -> None:
        self.feed = Feed()
        self._daemon, self._viewer = daemon, Viewer()
        self._views: dict[Role, Parts] = {}
        self._noticed: object = None
        self._viewed: object = None
        self._changed_at = -inf

    def watch(self, box: Box) -> None:
        """For the game's thread, after every step."""
        if (stamp := _stamp(box)) != self._noticed:
            if self._noticed:
                self._changed_at = self._daemon.clock()
            self._noticed = stamp
            web_loop().call_soon_threadsafe(self._catch_up_soon)

    def age(self) -> float:
        """For the game's thread: how long ago the game last changed."""
        self.watch(self._daemon.box)
        return self._daemon.clock() - self._changed_at

    def seen_by(self, guest: Guest) -> Parts:
        """A seat that this game does not have can only watch."""
        return {**encoded(guest=guest), **self._views.get(guest.role, self._views[Role("watch")])}

    async def catch_up(self) -> None:
        await ask(self._daemon, self._view)
        self.feed.changed()

    def _catch_up_soon(self) -> None:
        def view(box: Box) -> None:
            self._view(box)
            web_loop().call_soon_threadsafe(self.feed.changed)

        web_loop().call_later(DISPLAY_FIRST_SECONDS, self._daemon.submit, view)

    def _view(self, box: Box) -> None:
        if (stamp := _stamp(box)) != self._viewed:
            self._views, self._viewed = self._viewer.views(box), stamp


def _stamp(box: Box) -> object:
    session = box.session
    return session.journal, session.journal.seq, session.preferences.measure
