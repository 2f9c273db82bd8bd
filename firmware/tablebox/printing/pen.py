"""Drawing on a page, in millimetres from its bottom left corner."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import segno
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tablebox.printing.lettering import CAP_HEIGHT, LEADING, PLAIN, fitted, tidy
from tablebox.tags import Kind, Meaning

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
Drawing = Callable[["Pen"], None]

BLACK, GREY, FAINT = "#000000", "#555555", "#b4b4b4"
MARGIN = 10.0
_QUIET_MODULES = 4
_DARK_RUN = re.compile(b"\x01+")
_SHARE_TO_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}


def corners(count: int, reach: float, first: float = 0) -> list[Point]:
    """A regular polygon round the origin, whose first corner is so many degrees from the top."""
    angles = (math.radians(first + 360 * corner / count) for corner in range(count))
    return [(reach * math.sin(angle), reach * math.cos(angle)) for angle in angles]


def octagon(radius: float) -> list[Point]:
    """The radius is to a flat side, and each of the eight directions crosses one."""
    return corners(8, radius / math.cos(math.pi / 8), first=22.5)


class Pen:
    def __init__(self, canvas: Canvas, paper: Point) -> None:
        self.canvas = canvas
        self.width, self.height = paper
        self._stamps: dict[Drawing, str] = {}

    @contextmanager
    def at(self, x: float, y: float, clockwise: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, y)
        if clockwise:
            self.canvas.rotate(-clockwise)
        yield
        self.canvas.restoreState()

    def stamp(self, drawing: Drawing) -> None:
        """Something that is drawn and stored once, however often it is stamped."""
        if drawing not in self._stamps:
            self._stamps[drawing] = f"stamp{len(self._stamps)}"
            self.canvas.beginForm(self._stamps[drawing])
            drawing(self)
            self.canvas.endForm()
        self.canvas.doForm(self._stamps[drawing])

    def label(
        self,
        text: str,
        at: Point,
        size: float,
        font: TTFont = PLAIN,
        align: Align = "left",
        ink: str = BLACK,
    ) -> None:
        """One line that is known to fit, on a baseline."""
        x, y = at
        self.canvas.setFont(font.fontName, size)
        self.canvas.setFillColor(ink)
        self.canvas.drawString(
            x - font.stringWidth(text, size) * _SHARE_TO_THE_LEFT[align], y, text
        )

    def write(
        self,
        text: str,
        top_left: Point,
        room: Point,
        size: float,
        font: TTFont = PLAIN,
        align: Align = "left",
        ink: str = BLACK,
        middle: bool = False,
    ) -> float:
        """Text of any length, wrapped and shrunk into its room. Returns the height used."""
        (x, top), (width, height) = top_left, room
        size, lines = fitted(text, font, size, width, height)
        step = size * LEADING
        top -= (height - step * len(lines)) / 2 if middle else 0
        for row, line in enumerate(lines):
            baseline = top - step * (row + 0.5) - size * CAP_HEIGHT / 2
            self.label(
                line, (x + width * _SHARE_TO_THE_LEFT[align], baseline), size, font, align, ink
            )
        return step * len(lines)

    def line(self, start: Point, end: Point, weight: float = 0.2, ink: str = BLACK) -> None:
        self._stroke(weight, ink)
        self.canvas.line(*start, *end)

    def shape(
        self, points: Sequence[Point], weight: float = 0.3, ink: str = BLACK, solid: bool = False
    ) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        path.close()
        self._stroke(weight, ink)
        self.canvas.setFillColor(ink)
        self.canvas.drawPath(path, fill=solid)

    def frame(self, corner: Point, size: Point, weight: float = 0.3, ink: str = BLACK) -> None:
        self._stroke(weight, ink)
        self.canvas.roundRect(*corner, *size, min(2.5, min(size) / 4))

    def cross(self, at: Point, arm: float) -> None:
        x, y = at
        self.line((x - arm, y), (x + arm, y))
        self.line((x, y - arm), (x, y + arm))

    def arrow(self, tail: float, tip: float, head: float, weight: float) -> None:
        """Straight up, over the origin."""
        self.line((0, tail), (0, tip - head), weight)
        self.shape(
            [(0, tip), (head * 0.45, tip - head), (head * -0.45, tip - head)], 0.1, solid=True
        )

    def code(self, kind: Kind, name: str, corner: Point, size: float) -> None:
        """A QR code. Its size includes the blank border that a scanner needs."""
        # A scanner passes the bytes on as they are, and the box reads them as UTF-8.
        text = Meaning(kind, tidy(name)).code
        rows = segno.make_qr(text, error="m", encoding="utf-8").matrix
        module = size / (len(rows) + 2 * _QUIET_MODULES)
        runs = (
            f"{run.start()} {y} {len(run[0])} 1 re"
            for y, row in enumerate(reversed(rows))
            for run in _DARK_RUN.finditer(row)
        )
        with self.at(corner[0] + _QUIET_MODULES * module, corner[1] + _QUIET_MODULES * module):
            self.canvas.scale(module, module)
            self.canvas.setFillColor(BLACK)
            # One path, so that no viewer draws hairlines between the rows.
            self.canvas.addLiteral(f"{' '.join(runs)} f")

    def _stroke(self, weight: float, ink: str) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeColor(ink)
