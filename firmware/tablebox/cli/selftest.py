import signal
import sys
from pathlib import Path

import click

from tablebox.cli import options
from tablebox.files.settings import load_wiring
from tablebox.install import service
from tablebox.selftest.terminal import run_selftest
from tablebox_hardware.pi import Pi


@click.command("selftest")
@options.settings
def command(settings: Path) -> None:
    """Try the display, each button, the dial, the lamps, the buzzer and the reader.

    With sudo, a running box is paused meanwhile and then resumes its game.
    """
    wiring, board = load_wiring(settings), Pi()
    board.require_gpio()
    for ending in (signal.SIGHUP, signal.SIGTERM):  # a dropped ssh must not leave the box stopped
        signal.signal(ending, signal.default_int_handler)
    # A thread left waiting on sys.stdin itself would hold its lock while Python exits.
    typed = map(bytes.decode, open(0, "rb", buffering=0, closefd=False))  # noqa: SIM115
    with service.paused():
        passed = run_selftest(board, wiring, typed)
    sys.exit(0 if passed else 1)
