"""A browser as the front of an emulated box. It sees the chip's RAM and moves the contacts."""

import socket
from functools import partial
from typing import Annotated, Self

import msgspec
from aiohttp import web

from tablebox.controls.box import Box
from tablebox.daemon import Daemon
from tablebox.web.feed import Feed, Parts, encoded
from tablebox.web.server import Site, wait_for, web_loop
from tablebox.web.tray import tray
from tablebox_hardware.devices import Button
from tablebox_hardware.emulated import EmulatedBoard

_MOST_STEPS = 100


class Touch(msgspec.Struct, forbid_unknown_fields=True):
    """What a hand does to the box."""

    press: Button | None = None
    release: Button | None = None
    turn: Annotated[int, msgspec.Meta(ge=-_MOST_STEPS, le=_MOST_STEPS)] = 0
    tap: str | None = None


class Simulator:
    """Make it on the game's thread."""

    def __init__(self, listener: socket.socket, board: EmulatedBoard, daemon: Daemon) -> None:
        self._board, self._protocol = board, daemon.wiring.reader.protocol
        self._feed = Feed()
        self._tray: Parts = {}
        self._tray_of: object = None
        self._lay_tray(daemon.box)
        daemon.watch(self._lay_tray)
        board.watch(self._changed)
        self._site = Site(listener, "sim", [web.get("/panel", self._panel)], ["localhost"])
        self.address = f"http://{listener.getsockname()[0]}:{self._site.port}/"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        wait_for(self._site.close())

    def _changed(self) -> None:
        web_loop().call_soon_threadsafe(self._feed.changed)

    def _lay_tray(self, box: Box) -> None:
        game = (box.session.number, len(box.session.game.roster.units))
        if game != self._tray_of:
            self._tray, self._tray_of = encoded(tray=tray(box, self._protocol)), game
            self._changed()

    def _view(self) -> Parts:
        board, chip = self._board, self._board.chip
        screen = {"pixels": chip.image().tobytes(), "contrast": chip.contrast}
        return {**self._tray, **encoded(screen=screen, lamps=board.lamps(), buzzer=board.buzzing())}

    async def _panel(self, request: web.Request) -> web.StreamResponse:
        held: set[Button] = set()
        try:
            return await self._feed.serve(request, self._view, partial(self._touch, held))
        finally:
            for button in held:
                self._board.release(button)

    def _touch(self, held: set[Button], message: str) -> None:
        touch, board = msgspec.json.decode(message, type=Touch), self._board
        if touch.press:
            held.add(touch.press)
            board.press(touch.press)
        if touch.release:
            held.discard(touch.release)
            board.release(touch.release)
        board.turn(touch.turn)
        if touch.tap and board.reader:
            board.reader.tap(touch.tap)
