import sys
from contextlib import suppress
from pathlib import Path

import click

from tablebox.cli import options
from tablebox.cli.serving import running
from tablebox.controls.box import Extra
from tablebox.files.settings import load_wiring
from tablebox.session import Session
from tablebox.shutting_down import ShutDown
from tablebox.storage.library import InUse
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.pi import Pi
from tablebox_hardware.wiring import Wiring
from tablebox_rules.values import Refused

SHUT_DOWN_STATUS = 80
"""The unit powers the Pi off when `run` ends with this."""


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
        extras = [Extra("Shut down", shut_down.ask)]
        with Session(state) as session, running(board, wiring, session, extras) as daemon:
            daemon.run()
    except InUse:
        raise
    except (Refused, HardwareError) as fault:
        from tablebox.cannot_start import display_in, explain_on_screen

        click.ClickException(str(fault)).show()
        with suppress(HardwareError):
            board.require_gpio()  # only on a Pi is there a display to look for
            explain_on_screen(board, wiring or Wiring(display=display_in(settings)), str(fault))
        sys.exit(1)
    if shut_down.confirmed:
        sys.exit(SHUT_DOWN_STATUS)
