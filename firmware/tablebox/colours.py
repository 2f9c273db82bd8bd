"""Each side's colour, the same on paper and in a browser."""

from collections.abc import Sequence

from tablebox_rules.names import fold

INKS = {
    "red": "#c62828",
    "blue": "#1565c0",
    "green": "#2e7d32",
    "orange": "#e66b00",
    "purple": "#7b1fa2",
    "brown": "#795548",
    "yellow": "#d4a900",
    "black": "#000000",
}


def inks(sides: Sequence[str]) -> dict[str, str]:
    """A side that is named for a colour has that colour."""
    named = {s: next((INKS[w] for w in fold(s).split() if w in INKS), None) for s in sides}
    unused = (ink for ink in INKS.values() if ink not in named.values())
    return {side: named[side] or next(unused) for side in sides}
