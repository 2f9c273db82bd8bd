"""The self-test with a terminal beside it, for a box whose display or buttons may be dead."""

import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import click

from tablebox.controls.box import Box
from tablebox.daemon import Daemon
from tablebox.selftest.checks import Check, Finding, Question
from tablebox.selftest.page import SelfTest, open_selftest, verdict
from tablebox.session import Session
from tablebox_hardware.devices import Board, Clock
from tablebox_hardware.wiring import Wiring
from tablebox_rules.values import Refused


def run_selftest(
    board: Board, wiring: Wiring, typed: Iterable[str], clock: Clock = time.monotonic
) -> bool:
    """Whether every part passed. The game underneath is a spare, so no saved one is touched."""
    with (
        TemporaryDirectory() as spare,
        Session(Path(spare), durable=False) as session,
        Daemon(board, wiring, session, clock=clock) as daemon,
    ):
        click.echo("Follow these prompts. Enter skips a part, and Ctrl-C stops.")
        page = open_selftest(daemon, _print)
        Thread(target=_listen, args=(typed, daemon, page), daemon=True).start()
        while page.is_open:
            daemon.step(wait=True)
    if not page.finished:
        raise Refused("The self-test was left early, because BACK was held down.")
    click.echo(verdict(page.findings))
    return all(finding.passed for finding in page.findings)


def _print(news: Check | Finding) -> None:
    if isinstance(news, Finding):
        click.secho(f"  {news}", fg="green" if news.passed else "red")
    else:
        how = " (y or n; or DRAW for yes, HE for no)" if isinstance(news, Question) else ""
        click.echo(f"{news.part}: {news.prompt}{how}")


def _listen(typed: Iterable[str], daemon: Daemon, page: SelfTest) -> None:
    for line in typed:
        daemon.submit(partial(_obey, page, line.strip().lower()))


def _obey(page: SelfTest, word: str, _box: Box) -> None:
    if not word:
        page.skip()
    elif word in ("y", "yes", "n", "no"):
        page.answer(word.startswith("y"))
