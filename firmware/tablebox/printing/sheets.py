"""Cards of poker size, nine to a sheet, edge to edge so that one cut parts two."""

from collections.abc import Sequence
from functools import partial

from tablebox.printing.pen import FAINT, GREY, Drawing, Pen

WIDTH, HEIGHT = 63.0, 88.0
ACROSS = DOWN = 3
_OVERRUN = 2.0


def sheets(title: str, cards: Sequence[Drawing]) -> list[Drawing]:
    starts = range(0, len(cards), ACROSS * DOWN)
    return [
        partial(_sheet, f"{title}, sheet {n} of {len(starts)}", cards[at : at + ACROSS * DOWN])
        for n, at in enumerate(starts, start=1)
    ]


def _sheet(caption: str, cards: Sequence[Drawing], pen: Pen) -> None:
    left, top = (pen.width - ACROSS * WIDTH) / 2, (pen.height + DOWN * HEIGHT) / 2
    rows = -(-len(cards) // ACROSS)
    right, bottom = left + ACROSS * WIDTH, top - rows * HEIGHT
    for x in (left + column * WIDTH for column in range(ACROSS + 1)):
        pen.line((x, bottom - _OVERRUN), (x, top + _OVERRUN), 0.1, FAINT)
    for y in (top - row * HEIGHT for row in range(rows + 1)):
        pen.line((left, y), (right + _OVERRUN, y), 0.1, FAINT)
    # Letter has no room above or below the cards.
    with pen.at(left - 4, top, clockwise=-90):
        pen.write(caption, (-200, 0), (200, 3.5), 2.8, align="right", ink=GREY)
    for place, card in enumerate(cards):
        row, column = divmod(place, ACROSS)
        with pen.at(left + column * WIDTH, top - (row + 1) * HEIGHT):
            pen.stamp(card)
