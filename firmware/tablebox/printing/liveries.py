"""A colour and an emblem for each side. Either is enough to tell the sides apart."""

from collections.abc import Sequence

from msgspec import Struct

from tablebox.printing.pen import BLACK, GREY, Point, corners
from tablebox_rules.names import fold

INKS = {
    "red": "#c62828",
    "blue": "#1565c0",
    "green": "#2e7d32",
    "orange": "#e66b00",
    "purple": "#7b1fa2",
    "brown": "#795548",
    "yellow": "#d4a900",
    "black": BLACK,
}


def _star(points: int, waist: float) -> list[Point]:
    pairs = zip(corners(points, 1.15), corners(points, waist, 180 / points), strict=True)
    return [corner for pair in pairs for corner in pair]


_EMBLEMS = (
    corners(32, 0.9),
    corners(4, 1.15, first=45),
    corners(3, 1.1),
    _star(5, 0.48),
    _star(2, 0.8),
    corners(3, 1.1, first=180),
    _star(4, 0.4),
    _star(8, 0.65),
)


class Livery(Struct, frozen=True):
    ink: str = GREY
    emblem: Sequence[Point] = ()
    """About one unit from its centre to its edge."""


def liveries(sides: Sequence[str]) -> dict[str | None, Livery]:
    """A side that is named for a colour has that colour. None is for cards of no side."""
    named = {s: next((INKS[w] for w in fold(s).split() if w in INKS), None) for s in sides}
    unused = (ink for ink in INKS.values() if ink not in named.values())
    emblems = zip(sides, _EMBLEMS, strict=False)
    return {None: Livery(), **{s: Livery(named[s] or next(unused), e) for s, e in emblems}}
