"""Saying, on standard error, how a slow question is getting on."""

import sys
from collections.abc import Callable

import click

from tablebox_rules.odds.walks import Progress

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_CLEAR_LINE = "\r\x1b[K"


class ProgressLine:
    """Silent for a quick answer. A terminal gets one line, redrawn; a file gets one a second."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._due = clock() + QUIET_SECONDS
        self._redraws = sys.stderr.isatty()

    def __call__(self, progress: Progress) -> None:
        if (now := self._clock()) < self._due:
            return
        self._due = now + (_REDRAW_SECONDS if self._redraws else QUIET_SECONDS)
        if progress.simulating:
            text = f"Simulating {progress.question}, too large to count: {progress.done:.0%}"
        else:
            text = f"Counting {progress.question}: {progress.done:.0%} of the budget"
        self.close()
        click.echo(f"{text} (Ctrl-C stops)", err=True, nl=not self._redraws)

    def close(self) -> None:
        if self._redraws:
            click.echo(_CLEAR_LINE, err=True, nl=False)
