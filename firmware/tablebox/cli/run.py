import time
from contextlib import closing
from pathlib import Path

import click

from tablebox.cli import options
from tablebox.cli.serving import serve
from tablebox.files.settings import load_wiring
from tablebox.session import Session
from tablebox.storage.library import InUse
from tablebox_hardware.devices import Board
from tablebox_hardware.pi import Pi
from tablebox_hardware.wiring import Wiring
from tablebox_rules.values import Refused

EXPLAIN_SECONDS = 20


@click.command("run")
@options.state
@options.settings
def command(state: Path, settings: Path) -> None:
    """Run the box, on a Raspberry Pi."""
    board, wiring = Pi(), Wiring()
    try:
        wiring = load_wiring(settings)
        board.require_gpio()
        session = Session(state)
    except InUse:
        raise
    except Refused as fault:
        explain_on_screen(board, wiring, str(fault))
        raise
    with session:
        serve(board, wiring, session)


def explain_on_screen(board: Board, wiring: Wiring, fault: str) -> None:
    """Say why the box cannot start, if a display answers. systemd then tries again."""
    from tablebox.screens.layouts import Listing, wrapped
    from tablebox.screens.paint import picture

    lines = wrapped([fault])
    screen = Listing("", tuple(lines[:7]), corner="CANNOT START")
    with closing(board.open_display(wiring)) as display:
        display.show(picture(screen), 128)
        display.flush()
        if not display.fault():
            time.sleep(EXPLAIN_SECONDS)
