"""What a screen says, apart from how it is drawn."""

import textwrap
from collections.abc import Iterable

from msgspec import Struct

SMALL_COLUMNS = 25
BODY_COLUMNS = 21


class Screen(Struct, frozen=True, kw_only=True):
    corner: str = ""
    number: str = ""
    """The top right corner."""
    hint: str = ""
    """Which control does what."""
    banner: str = ""
    """A message laid over the foot of the screen."""


class Headline(Screen, frozen=True):
    """One huge fact, and under it the reason."""

    headline: str
    figure: str
    reason: str
    lines: tuple[str, ...]
    """One small line under the reason, or three in place of it."""
    offer: str = ""
    """What a push of the dial would do. It takes the last small line's place."""


class Landing(Screen, frozen=True):
    """Where a round came down."""

    eighths: int | None
    """The arrow, clockwise from straight up; None on target."""
    distance: str
    measure: str
    lines: tuple[str, ...]
    figures: int


class Listing(Screen, frozen=True):
    """Small lines, under a large heading if there is one."""

    heading: str
    lines: tuple[str, ...]


class Rows(Screen, frozen=True):
    """Labels and values, one of them chosen."""

    rows: tuple[tuple[str, str], ...]
    cursor: int
    editing: bool = False
    """Whether the dial changes the chosen row's value, or chooses another row."""


def wrapped(paragraphs: Iterable[str], columns: int = SMALL_COLUMNS, indent: str = "") -> list[str]:
    lines = []
    for text in paragraphs:
        fits = len(text) <= columns
        lines += [text] if fits else textwrap.wrap(text, columns, subsequent_indent=indent)
    return lines


def clipped(text: str, columns: int) -> str:
    return text if len(text) <= columns else f"{text[: max(0, columns - 1)]}…"
