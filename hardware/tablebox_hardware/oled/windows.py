"""Turning a frame into display RAM, and choosing the cheapest rectangles that cover a change."""

import re
from collections.abc import Sequence

from PIL.Image import Image, Transpose

from tablebox_hardware.devices import HEIGHT, WIDTH

PAGES = HEIGHT // 8

Pages = Sequence[bytes]
"""Display RAM: a byte is eight pixels of one column, with bit 0 on top."""

Window = tuple[int, int, int, int]
"""Left column, top page, right column, bottom page. As in a slice, the last two are outside."""

WHOLE: Window = (0, 0, WIDTH, PAGES)


def pack(frame: Image, rotated: bool) -> Pages:
    # After a quarter turn each row of the image is a column of RAM, last page first.
    columns = frame.transpose(Transpose.ROTATE_90 if rotated else Transpose.ROTATE_270).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]


def changed_runs(old: Pages, new: Pages, overhead: int) -> list[Window]:
    """Windows one page high. A gap is bridged if that costs no more than `overhead` bytes."""
    run = re.compile(rb"[^\0]+(?:\0{1,%d}[^\0]+)*" % overhead)
    return [
        (found.start(), page, found.end(), page + 1)
        for page, (before, after) in enumerate(zip(old, new, strict=True))
        if before != after
        for found in run.finditer((int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(WIDTH))
    ]


def merge(runs: list[Window], overhead: int) -> list[Window]:
    """Join windows across pages wherever that saves bytes.

    This is greedy: finding the very best cover would take longer than sending the difference.
    """
    waiting = runs[::-1]
    settled: list[Window] = []
    while waiting:
        window = waiting.pop()
        if union := _best_union(window, waiting + settled, overhead):
            window, swallowed = union
            settled = [other for other in settled if other not in swallowed]
            waiting = [other for other in waiting if other not in swallowed] + [window]
        else:
            settled.append(window)
    return settled if cost(settled, overhead) < cost([WHOLE], overhead) else [WHOLE]


def cost(windows: list[Window], overhead: int) -> int:
    """Bytes on the wire."""
    return sum([overhead + (right - left) * (bottom - top) for left, top, right, bottom in windows])


def _best_union(
    window: Window, others: list[Window], overhead: int
) -> tuple[Window, list[Window]] | None:
    """The box round this window and a neighbour that saves most, with all that it swallows."""
    left, top, right, bottom = window
    area = (right - left) * (bottom - top)
    best, best_saving = None, -1
    for x0, y0, x1, y1 in others:
        if y0 > bottom or y1 < top or x0 > right + overhead or x1 < left - overhead:
            continue
        x0, y0, x1, y1 = min(x0, left), min(y0, top), max(x1, right), max(y1, bottom)
        inside = [w for w in others if x0 <= w[0] and w[2] <= x1 and y0 <= w[1] and w[3] <= y1]
        saving = area + cost(inside, overhead) - (x1 - x0) * (y1 - y0)
        if saving > best_saving:
            best, best_saving = ((x0, y0, x1, y1), inside), saving
    return best
