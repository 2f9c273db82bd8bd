import re
import signal
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import click

from tablebox.cli import options
from tablebox.cli.serving import serve
from tablebox.controls.box import Box, Extra
from tablebox.controls.pages import Page
from tablebox.files.settings import load_wiring
from tablebox.screens.layouts import Listing, Screen, wrapped
from tablebox.screens.paint import picture
from tablebox.session import Session
from tablebox.storage.library import InUse
from tablebox_hardware.devices import Board, Button
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.pi import Pi
from tablebox_hardware.wiring import Oled, Wiring
from tablebox_rules.values import Refused

EXPLAIN_SECONDS = 20
SHUT_DOWN_STATUS = 80
"""The unit powers the Pi off when `run` ends with this."""
_LINES = 7
_DISPLAY_SECTION = r"(?ims)^[ \t]*\[[ \t]*display[ \t]*\](.*?)(?=^[ \t]*\[|\Z)"


@click.command("run")
@options.state
@options.settings
def command(state: Path, settings: Path) -> None:
    """Run the box, on a Raspberry Pi."""
    board, wiring = Pi(), None
    shut_down = ShutDown()
    try:
        wiring = load_wiring(settings)
        board.require_gpio()
        with Session(state) as session:
            serve(board, wiring, session, [Extra("Shut down", shut_down.ask)])
    except InUse:
        raise
    except (Refused, HardwareError) as fault:
        click.ClickException(str(fault)).show()
        with suppress(HardwareError):
            board.require_gpio()  # only on a Pi is there a display to look for
            explain_on_screen(board, wiring or Wiring(display=display_in(settings)), str(fault))
        sys.exit(1)
    if shut_down.confirmed:
        sys.exit(SHUT_DOWN_STATUS)


class ShutDown:
    confirmed = False

    def ask(self, box: Box) -> None:
        box.open(_ShutDownPage(box, self))

    def confirm(self) -> None:
        self.confirmed = True
        signal.raise_signal(signal.SIGTERM)  # end as systemd would have us: the game closed first


class _ShutDownPage(Page):
    def __init__(self, box: Box, shut_down: ShutDown) -> None:
        super().__init__(box)
        self._shut_down = shut_down

    def screen(self) -> Screen:
        advice = "The game is saved. When the screen goes dark, wait ten seconds, then unplug."
        return Listing("Shut down?", tuple(wrapped([advice])), hint="DRAW shut down  BACK stay")

    def press(self, button: Button) -> None:
        if button is Button.DRAW:
            self._shut_down.confirm()
        else:
            super().press(button)


def display_in(broken_settings: Path) -> Oled:
    """The display that a broken file names, if that much of it is sound."""
    from tablebox.files.shapes import Shaper
    from tablebox.files.text import parse_toml, read_text

    with suppress(Refused):
        if section := re.search(_DISPLAY_SECTION, read_text(broken_settings)):
            return Shaper().shape(parse_toml(section[1], ""), Oled, "")
    return Oled()


def explain_on_screen(board: Board, wiring: Wiring, fault: str) -> None:
    """Say why the box cannot start, if a display answers. systemd then tries again."""
    lines = wrapped([fault])[: 3 * _LINES]
    pages = [tuple(lines[top : top + _LINES]) for top in range(0, len(lines), _LINES)]
    with closing(board.open_display(wiring)) as display:
        for page in pages:
            display.show(picture(Listing("", page, corner="CANNOT START")), 128)
            display.flush()
            if display.fault():
                return
            time.sleep(EXPLAIN_SECONDS / len(pages))
