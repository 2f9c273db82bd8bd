"""A colour and an emblem for each side. Either is enough to tell the sides apart."""

from collections.abc import Sequence

from msgspec import Struct

from tablebox.colours import inks
from tablebox.printing.pen import GREY, Point, corners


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
    """None is for cards of no side."""
    ink = inks(sides)
    emblems = zip(sides, _EMBLEMS, strict=False)
    return {None: Livery(), **{s: Livery(ink[s], e) for s, e in emblems}}
