"""The burst rings at true scale. Rings share a page if they can, and are tiled if they must."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from msgspec import Struct

from tablebox.printing.lettering import BOLD
from tablebox.printing.pen import FAINT, GREY, MARGIN, Drawing, Pen, Point, octagon
from tablebox_rules.action.cards import DIRECTIONS, RING_SIZES, Measure, Radius, Rings

OVERLAP = 12.0
_MILLIMETRES = {"inches": 25.4, "cm": 10.0}
_RULERS = {"inches": (6, 8), "cm": (15, 10)}
"""How many units long, and how many ticks to each."""
_HEAD, _FOOT = 24.0, 29.0
_GAP = 2.0
_SMALLEST_TO_HOLD_LABELS = 20.0


def radius_in_words(radius: Radius, measure: Measure) -> str:
    return f"{radius.length(measure):g} {'in' if measure == 'inches' else measure}"


class _Ring(Struct, frozen=True):
    name: str
    size: str
    radius: float

    @property
    def reach(self) -> float:
        """How far out the directions are marked."""
        small = self.radius < _SMALLEST_TO_HOLD_LABELS
        return max(self.radius + 10, 24) if small else self.radius

    @property
    def span(self) -> float:
        return 2 * (self.reach + _GAP)

    def __str__(self) -> str:
        return f"{self.name} ring, radius {self.size}"


class _Tile(Struct, frozen=True):
    ring: _Ring
    size: Point
    column: int
    row: int

    @property
    def centre(self) -> Point:
        """Where the ring's centre is, from the tile's top left corner."""
        half, (width, height) = self.ring.span / 2, self.size
        return half - self.column * (width - OVERLAP), self.row * (height - OVERLAP) - half

    @property
    def needed(self) -> bool:
        """Whether it shows some of the ring that the tiles above and to the left do not."""
        (x, y), (width, height) = self.centre, self.size
        across = max(OVERLAP * bool(self.column) - x, x - width, 0)
        down = max(OVERLAP * bool(self.row) + y, -y - height, 0)
        return max(across, down, (across + down) / math.sqrt(2)) < self.ring.radius + 1


def ring_pages(rings: Rings, measure: Measure, paper: Point) -> list[Drawing]:
    width, height = paper[0] - 2 * MARGIN, paper[1] - _HEAD - _FOOT
    shared: list[list[_Ring]] = []
    tiles: list[_Tile] = []
    for name in RING_SIZES:
        radius = rings.radius(name)
        length = radius.length(measure) * _MILLIMETRES[measure]
        ring = _Ring(name, radius_in_words(radius, measure), length)
        if ring.span > min(width, height):
            tiles += _tiles(ring, (min(width, ring.span), min(height, ring.span)))
        elif shared and sum(other.span for other in shared[-1]) + ring.span <= height:
            shared[-1].append(ring)
        else:
            shared.append([ring])
    return [
        *(partial(_whole_page, group, measure) for group in shared),
        *(partial(_tile_page, tile, measure) for tile in tiles),
    ]


def _grid(ring: _Ring, size: Point) -> tuple[int, int]:
    columns, rows = (math.ceil((ring.span - OVERLAP) / (side - OVERLAP)) for side in size)
    return columns, rows


def _tiles(ring: _Ring, size: Point) -> Iterator[_Tile]:
    columns, rows = _grid(ring, size)
    grid = (_Tile(ring, size, column, row) for row, column in product(range(rows), range(columns)))
    return (tile for tile in grid if tile.needed)


def _whole_page(rings: Sequence[_Ring], measure: Measure, pen: Pen) -> None:
    how = "Cut round each ring. Lay its cross on the point of impact, with SHORT nearest the firer."
    _surround(pen, "; ".join(map(str, rings)), how, measure)
    gap = (pen.height - _HEAD - _FOOT - sum(ring.span for ring in rings)) / (len(rings) + 1)
    top = pen.height - _HEAD
    for ring in rings:
        top -= gap + ring.span
        with pen.at(pen.width / 2, top + ring.span / 2):
            _ring(pen, ring)


def _tile_page(tile: _Tile, measure: Measure, pen: Pen) -> None:
    (width, height), (columns, rows) = tile.size, _grid(tile.ring, tile.size)
    place = f"row {tile.row + 1} of {rows}, column {tile.column + 1} of {columns}"
    how = (
        "Trim along the dashed lines. Lay each tile over the one to its left or above it, so that "
        "the circled crosses meet. Glue, then cut round the ring."
    )
    _surround(pen, f"{tile.ring}: {place}", how, measure)
    with pen.at(MARGIN, pen.height - _HEAD):
        # Cutting through the middle of the marks leaves half of each to line up with the other.
        seam = OVERLAP / 2
        if tile.column:
            _seam(pen, (seam, 0), (seam, -height), trim=True)
        if tile.row:
            _seam(pen, (0, -seam), (width, -seam), trim=True)
        if tile.column + 1 < columns:
            _seam(pen, (width - seam, 0), (width - seam, -height), trim=False)
        if tile.row + 1 < rows:
            _seam(pen, (0, seam - height), (width, seam - height), trim=False)
        window = pen.canvas.beginPath()
        window.rect(0, -height, width, height)
        pen.canvas.clipPath(window, stroke=0)
        with pen.at(*tile.centre):
            _ring(pen, tile.ring)


def _seam(pen: Pen, start: Point, end: Point, trim: bool) -> None:
    pen.canvas.setDash([2, 1.5] if trim else [])
    pen.line(start, end, 0.2 if trim else 0.1, GREY if trim else FAINT)
    pen.canvas.setDash([])
    for share in (0.25, 0.75):
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        pen.cross((x, y), 4.5)
        pen.canvas.circle(x, y, 2.5)


def _ring(pen: Pen, ring: _Ring) -> None:
    pen.shape(octagon(ring.radius), 0.4)
    title = min(ring.radius / 5.5, 12)
    pen.cross((0, 0), title * 0.45)
    pen.label(ring.name.upper(), (0, title * 0.75), title, BOLD, "centre")
    pen.label(f"radius {ring.size}", (0, title * -1.15), title * 0.6, align="centre")
    size = min(ring.reach / 10, 6)
    for place, direction in enumerate(DIRECTIONS):
        with pen.at(0, 0, 45 * place):
            pen.arrow(ring.reach - 1.4 * size, ring.reach - 0.4, head=size, weight=0.3)
            pen.line((0, 2.6 * title), (0, max(2.6 * title, ring.reach - 3.2 * size)), 0.15, FAINT)
            # The three nearest the firer would be upside down.
            with pen.at(0, ring.reach - 2.2 * size, 180 * direction.startswith("short")):
                pen.label(direction.upper(), (0, size * -0.3), size * 0.85, BOLD, "centre")


def _surround(pen: Pen, heading: str, how: str, measure: Measure) -> None:
    width, top = pen.width - 2 * MARGIN, pen.height - MARGIN
    pen.write(heading.capitalize(), (MARGIN, top + 1), (width, 6.5), 5, BOLD)
    pen.write(how, (MARGIN, top - 5.5), (width, 7.5), 3.1)
    units, ticks = _RULERS[measure]
    unit, base = _MILLIMETRES[measure], MARGIN + 6
    left = (pen.width - units * unit) / 2
    pen.line((left, base), (left + units * unit, base))
    for tick in range(units * ticks + 1):
        x, whole = left + tick * unit / ticks, tick % ticks == 0
        pen.line((x, base), (x, base + (4.5 if whole else 1.8 if tick % (ticks // 2) else 3)), 0.15)
        if whole:
            pen.label(str(tick // ticks), (x, base + 5.5), 3, align="centre")
    check = f"Print at 100% (actual size). This ruler must measure {units} {measure}."
    pen.label(check, (pen.width / 2, MARGIN + 1), 3.2, align="centre")
