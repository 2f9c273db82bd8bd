"""The face of an action card, with its readings in the order that a shot uses them."""

from collections.abc import Sequence

from tablebox.printing.lettering import BOLD, PLAIN
from tablebox.printing.pen import BLACK, FAINT, GREY, Pen, octagon
from tablebox.printing.sheets import WIDTH
from tablebox_rules.action.cards import COLUMNS, DIRECTIONS, RING_SIZES, ActionCard

_LEFT, _RIGHT = 4.0, WIDTH - 4.0
_INSIDE = _RIGHT - _LEFT
_GROUPS = range(2, 13)


def action_card(number: int, card: ActionCard, pen: Pen) -> None:
    pen.stamp(_captions)
    pen.label(f"Action {number}", (_LEFT, 80.5), 4.4, BOLD)
    pen.code("action", str(number), (_RIGHT - 20, 63.5), 23)
    with pen.at(_LEFT + 6.5, 71, 45 * DIRECTIONS.index(card.direction)):
        pen.shape(octagon(6.3), 0.2, GREY)
        pen.arrow(-4.5, 5.6, head=4.4, weight=1.1)
    pen.write(card.direction, (_LEFT + 15, 77), (15, 12), 5, BOLD, middle=True)
    _row(pen, [str(radii) for radii in card.scatter], 51.8, 4.6)
    _row(pen, ["hit" if hit else "–" for hit in card.hit], 42.8, 3.4)
    for ring, x in zip(RING_SIZES, (3.6, 22, 43.6), strict=True):
        hit = card.bursts(ring)
        with pen.at(_LEFT + x, 32.6):
            pen.shape(octagon(3.3), 0.6 if hit else 0.15, BLACK if hit else GREY)
            pen.label("hit" if hit else "–", (0, -1.2), 3.5, BOLD, "centre")
            pen.label(ring, (4.4, -1), 3, BOLD if hit else PLAIN)
    damage = f"{card.location}, {card.severity}"
    pen.write(damage, (_LEFT, 24.2), (_INSIDE, 6.6), 5, BOLD, middle=True)
    pen.label(
        f"over {_GROUPS[-1]}: {card.figure}% along", (_RIGHT, 14), 2.6, align="right", ink=GREY
    )
    _row(pen, [str(card.figure_of(group)) for group in _GROUPS], 5.2, 4.2)


def _captions(pen: Pen) -> None:
    """All that is the same on every card."""
    for caption, top in (
        ("SCATTER in radii, by column", 63.2),
        ("DIRECT FIRE", 50.0),
        ("BURST", 40.6),
        ("DAMAGE", 27.6),
        ("FIGURE, by size of group", 17.0),
    ):
        pen.line((_LEFT, top), (_RIGHT, top), 0.25)
        pen.label(caption, (_LEFT, top - 3), 2.6, ink=GREY)
    _row(pen, [str(column + 1) for column in range(COLUMNS)], 56.8, 3, heading=True)
    _row(pen, [str(group) for group in _GROUPS], 10.2, 3, heading=True)
    for count, spans in ((COLUMNS, ((51, 59), (41.8, 46))), (len(_GROUPS), ((4.5, 12.6),))):
        for x in (_LEFT + _INSIDE * edge / count for edge in range(1, count)):
            for bottom, top in spans:
                pen.line((x, bottom), (x, top), 0.1, FAINT)


def _row(pen: Pen, cells: Sequence[str], y: float, size: float, heading: bool = False) -> None:
    font, ink = (PLAIN, GREY) if heading else (BOLD, BLACK)
    for place, cell in enumerate(cells):
        pen.label(
            cell, (_LEFT + _INSIDE * (place + 0.5) / len(cells), y), size, font, "centre", ink
        )
