import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec

from tablebox import paths
from tablebox.cli import options
from tablebox.cli.streams import lenient
from tablebox.files.scenarios import find_scenario
from tablebox.session import Session
from tablebox.typed.console import MAX_LINE, Reply, reply_to, reply_with


@click.command("play")
@click.argument("scenario", required=False)
@options.seed
@click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save here; without SCENARIO, resume the last game. Otherwise nothing is kept.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each command.")
def command(scenario: str | None, seed: str | None, state: Path | None, as_json: bool) -> None:
    """Play by typing one command a line. Type 'help' for the list."""
    own_scenarios = paths.scenario_folder(state or paths.default_state())
    chosen = find_scenario(scenario, own_scenarios) if scenario else None
    with ExitStack() as stack:
        folder = state or Path(stack.enter_context(TemporaryDirectory(prefix="tablebox-")))
        session = stack.enter_context(Session(folder, chosen, seed, durable=bool(state)))
        session.scenario_folder = own_scenarios
        options.mention_unused_seed(seed, session.journal.seed)
        _warn(session)
        if not as_json:
            _print(reply_with(session.game.in_force, session), as_json)
        for line in _lines(prompt=sys.stdin.isatty() and not as_json):
            _print(reply_to(line, session), as_json)
            _warn(session)


def _lines(prompt: bool) -> Iterator[str]:
    lenient(sys.stdin, "utf-8-sig")
    if prompt:
        click.echo("Type 'draw', or 'help'.")
    while True:
        if prompt:
            click.echo("> ", nl=False)
        line = rest = sys.stdin.readline(MAX_LINE + 2)
        while len(rest) > MAX_LINE + 1 and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE + 2)
        if not line or line.strip().lower() in ("quit", "exit"):
            return
        if line.strip():
            yield line.rstrip("\r\n")


def _print(reply: Reply, as_json: bool) -> None:
    click.echo(msgspec.json.encode(reply.data) if as_json else "\n".join(reply.lines).encode())


def _warn(session: Session) -> None:
    if warning := session.take_warning():
        click.echo(warning, err=True)
