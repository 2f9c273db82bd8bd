"""`tablebox sim`: the whole box on a PC, in a browser."""

import os
import socket
import webbrowser
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Thread

import click
from msgspec.structs import replace

from tablebox import paths
from tablebox.cli import options
from tablebox.cli.serving import running
from tablebox.files.scenarios import find_scenario
from tablebox.files.settings import load_wiring
from tablebox.session import Session
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.wiring import SerialReader
from tablebox_rules.values import Refused

USUAL_PORT = 8765
_CTRL_C_SECONDS = 0.5


@click.command("sim")
@click.argument("scenario", required=False)
@options.state
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    show_default=True,
    metavar="N",
    help="Serve on this port; 0 picks a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.seed
@options.settings
def command(
    scenario: str | None, state: Path, port: int, no_browser: bool, seed: str | None, settings: Path
) -> None:
    """Run the whole box on this computer, in a browser.

    Naming a SCENARIO starts a new game and keeps the old. Naming none resumes the last.
    """
    from tablebox.web.simulator import Simulator

    wiring = load_wiring(settings)
    if wiring.reader.protocol == "none":
        wiring = replace(wiring, reader=SerialReader("lines", "scanner"))
    chosen = find_scenario(scenario, paths.scenario_folder(state)) if scenario else None
    board = EmulatedBoard(wiring)
    with (
        _listener(port) as listener,
        Session(state, chosen, seed) as session,
        running(board, wiring, session) as daemon,
        Simulator(listener, board, daemon) as simulator,
    ):
        options.mention_unused_seed(seed, session.journal.seed)
        click.echo(f"Tablebox is at {simulator.address} (Ctrl+C stops it)")
        if not no_browser:
            # A text browser would not return until it was closed.
            Thread(target=webbrowser.open, args=[simulator.address], daemon=True).start()
        with ThreadPoolExecutor(thread_name_prefix="game") as thread:
            playing = thread.submit(daemon.run)
            # Windows delivers Ctrl+C only between waits, and an idle box waits for minutes.
            while not wait([playing], _CTRL_C_SECONDS).done:
                pass
            playing.result()


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Refused(f"Cannot use port {port} ({cause}). Choose another with --port.") from None
