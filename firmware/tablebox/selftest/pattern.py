"""A frame on the outermost pixels. The wrong display chip loses one side of it, or shows noise."""

from PIL.ImageDraw import ImageDraw

from tablebox.screens.layouts import Screen
from tablebox.screens.lettering import SMALL
from tablebox.screens.paint import paint_body, small_line
from tablebox_hardware.devices import HEIGHT, WIDTH

COLUMNS = 23


class Border(Screen, frozen=True):
    lines: tuple[str, ...]


@paint_body.register
def _border(screen: Border, draw: ImageDraw) -> None:
    draw.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=255)
    for row, line in enumerate(screen.lines, start=1):
        small_line(draw, row, line, x=(WIDTH - SMALL.width(line)) // 2)
