"""A whole box for tests: the real daemon and drivers, on emulated devices and a clock we turn."""

import sys
from contextlib import ExitStack

from tablebox.daemon import Daemon
from tablebox.files.scenarios import named_scenario
from tablebox.screens.layouts import Rows
from tablebox.screens.paint import picture
from tablebox.session import Session
from tablebox_hardware.devices import Button
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.wiring import SerialReader, Wiring

USUAL = Wiring()
WITH_SCANNER = Wiring(reader=SerialReader(protocol="lines", port="/dev/ttyUSB0"))


class Table:
    """Everything goes in through the pins or the reader's wire, with bouncing contacts."""

    def __init__(self, folder, scenario=None, seed="1", wiring=USUAL, extras=(), durable=False):
        self.now = 1000.0
        self.board = EmulatedBoard(wiring, pi_path=sys.platform == "linux")
        if isinstance(scenario, str):
            scenario = named_scenario(scenario)
        self._open = ExitStack()
        self.session = self._open.enter_context(Session(folder, scenario, seed, durable))
        daemon = Daemon(self.board, wiring, self.session, clock=lambda: self.now)
        daemon.box.extras += extras
        self.daemon = self._open.enter_context(daemon)
        self.box = daemon.box
        self.presses = 0
        self.wait(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._open.close()

    @property
    def game(self):
        return self.session.game

    @property
    def result(self):
        return self.game.in_force.result

    @property
    def screen(self):
        """What the screen says, once it is known that the chip's RAM shows exactly that."""
        screen = self.box.screen()
        assert self.pixels().tobytes() == picture(screen).tobytes()
        return screen

    def pixels(self):
        self.daemon.display.flush()
        return self.board.chip.image()

    def wait(self, seconds):
        self.now += seconds
        self.daemon.step()

    def down(self, name, bounces=3):
        self.presses += 1
        self.board.press(Button(name), bounces)
        self.daemon.step()

    def up(self, name):
        self.board.release(Button(name), bounces=3)
        self.wait(0.05)

    def press(self, *names, held=0.08):
        for name in names:
            self.down(name)
            self.wait(held)
            self.up(name)
            self.wait(0.4)

    def draw_until(self, wanted):
        for _ in range(300):
            self.press("draw")
            if wanted(self.result):
                return self.result
        raise AssertionError("it never came up")

    def undo(self):
        self.press("back", held=1)

    def turn(self, steps):
        self.board.turn(steps, bounces=1)
        self.daemon.step()

    def dial_to(self, label, value=None):
        self._dial_until(lambda: self.row[0] == label and value in (None, self.row[1]), label)

    def choose(self, label, value=None):
        self.dial_to(label, value)
        self.press("ok")

    def menu(self, *labels):
        self.press("ok")
        for label in labels:
            self.choose(label)

    def fill(self, label, shown, direction=1):
        """Push on to a form's field, and dial it to a value."""
        for _ in range(40):
            if self.row[0] == label:
                return self._dial_until(lambda: self.row[1] == str(shown), shown, direction)
            self.press("ok")
        raise AssertionError(f"no field {label!r}")

    def take(self, offer):
        """Dial to what the game offers, and push."""
        self._dial_until(lambda: self.box.screen().offer == offer, offer)
        self.press("ok")

    @property
    def row(self):
        screen = self.box.screen()
        assert isinstance(screen, Rows), screen
        return screen.rows[screen.cursor]

    def tap(self, tag):
        """The reader has a thread of its own, so this waits for it in real time."""
        self.board.reader.tap(tag)
        self.daemon.step(wait=True)

    def _dial_until(self, arrived, wanted, direction=1):
        for _ in range(200):
            if arrived():
                return
            self.turn(direction)
        raise AssertionError(f"the dial never reached {wanted!r}")
