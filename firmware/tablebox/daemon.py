"""The loop. One thread owns the game; drivers and browsers only put things in its queue."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Self

from tablebox import idle
from tablebox.controls.box import Box
from tablebox.controls.gestures import Gesture, Gestures, Release
from tablebox.notify import Supervisor
from tablebox.screens.paint import picture
from tablebox.session import Session
from tablebox_hardware.devices import Board, Clock, Edge, Event, Panel, Reader
from tablebox_hardware.wiring import Wiring

log = logging.getLogger(__name__)

NOTICE_SECONDS = 4.0
Job = Callable[[Box], object]


class Daemon:
    """Use it in a `with` block: entering shows the game and makes the buttons live."""

    def __init__(
        self, board: Board, wiring: Wiring, session: Session, clock: Clock = time.monotonic
    ) -> None:
        self.wiring, self.clock = wiring, clock
        self.box = Box(session)
        self.panel: Panel | None = None
        self.reader: Reader | None = None
        self._board = board
        self._queue: SimpleQueue[Event | Job] = SimpleQueue()
        self._gestures = Gestures()
        self._supervisor = Supervisor()
        self._devices = ExitStack()
        self._watchers: list[Job] = []
        self._running = True
        self._active_at = self._heartbeat_at = clock()
        self._shown: object = None
        self._lamps: frozenset[int] | None = None
        self._turns_ended = 0

    def __enter__(self) -> Self:
        with ExitStack() as devices:
            self.display = self._board.open_display(self.wiring)
            devices.callback(self.display.close)
            # The picture goes first, because the buttons' library is slow to load.
            self._show(self.clock())
            self.display.flush()
            self.panel = self._board.open_panel(self.wiring, self._queue.put, self.clock)
            devices.callback(self.panel.close)
            self.reader = self._board.open_reader(self.wiring, self._queue.put, self.clock)
            if self.reader:
                devices.callback(self.reader.close)
            self._devices = devices.pop_all()
        self._show(self.clock())
        self._supervisor.ready()
        return self

    def __exit__(self, *_: object) -> None:
        self._devices.close()

    def submit(self, job: Job) -> None:
        """Have the game's thread run a job. Any thread, and a signal handler, may call this."""
        self._queue.put(job)

    def watch(self, watcher: Job) -> None:
        """Call this on the game's thread whenever something may have changed. Keep it quick."""
        self._watchers.append(watcher)

    def stop(self) -> None:
        self._running = False
        self.submit(lambda _: None)

    def run(self) -> None:
        while self._running:
            self.step(wait=True)

    def step(self, wait: bool = False) -> None:
        """Deal with all that has happened, after waiting for something to if asked."""
        happened = []
        if wait:
            with suppress(Empty):
                happened.append(self._queue.get(timeout=self._patience()))
        # Read before the queue is emptied, so that no hold expires ahead of its own release.
        now = self.clock()
        while not self._queue.empty():
            happened.append(self._queue.get())
        for item in happened:
            with self._surviving():
                self._take(item, now)
        with self._surviving():
            self._act(self._gestures.expire(now), now)
        with self._surviving():
            self._show(now)
        for watcher in self._watchers:
            with self._surviving():
                watcher(self.box)
        self._beat(now)

    def _take(self, item: Event | Job, now: float) -> None:
        if isinstance(item, Edge):
            self._act(self._gestures.edge(item), now)
        elif callable(item):
            before = (self.box.page, self.box.notice)
            item(self.box)
            if (self.box.page, self.box.notice) != before:
                self._active_at = now
        else:
            self._act([item], now)

    def _act(self, gestures: Iterable[Gesture], now: float) -> None:
        for gesture in list(gestures):
            if isinstance(gesture, Release):
                self.box.handle(gesture)
                continue
            blank = not self._look(now).contrast
            self._active_at = now
            if not blank:
                self.box.handle(gesture)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """One fault must not end all input. If the game itself cannot be shown, let it end."""
        try:
            yield
        except Exception as error:
            log.exception("A fault in Tablebox itself")
            self.box.go_home()
            self.box.tell(f"Fault ({type(error).__name__}). The game is safe.", lasting=True)
            self._show(self.clock())

    def _look(self, now: float) -> idle.Look:
        return idle.look(now - self._active_at, self.box.session.preferences.brightness)

    def _show(self, now: float) -> None:
        box = self.box
        if box.notice and not box.notice.lasting and now >= self._active_at + NOTICE_SECONDS:
            box.notice = None
        screen, (contrast, shift, _) = box.screen(), self._look(now)
        if (screen, contrast, shift) != self._shown:
            self.display.show(picture(screen, shift), contrast)
            self._shown = (screen, contrast, shift)
        if self.panel:
            if (lamps := box.lamps()) != self._lamps:
                self.panel.light(lamps)
            if box.turns_ended > self._turns_ended and box.session.preferences.sound:
                self.panel.beep()
            self._lamps, self._turns_ended = lamps, box.turns_ended

    def _beat(self, now: float) -> None:
        """Feed the watchdog, unless a thread that delivers input has died."""
        if self._supervisor.heartbeat and now >= self._heartbeat_at:
            self._heartbeat_at = now + self._supervisor.heartbeat
            if all(device.alive() for device in (self.panel, self.reader) if device):
                self._supervisor.alive()

    def _patience(self) -> float | None:
        """How long the loop may sleep."""
        now, notice = self.clock(), self.box.notice
        lasts = self._look(now).lasts
        deadlines = [
            self._gestures.deadline,
            None if lasts is None else now + lasts,
            self._active_at + NOTICE_SECONDS if notice and not notice.lasting else None,
            self._heartbeat_at if self._supervisor.heartbeat else None,
        ]
        soonest = min((at for at in deadlines if at is not None), default=None)
        return None if soonest is None else max(0, soonest - now)
