"""Drawing each layout. A fact keeps its place, so that few bytes change from one to the next."""

import cmath
from functools import singledispatch

from PIL import Image
from PIL.ImageDraw import Draw, ImageDraw

from tablebox.screens.layouts import (
    BODY_COLUMNS,
    SMALL_COLUMNS,
    Headline,
    Landing,
    Listing,
    Rows,
    Screen,
    clipped,
    wrapped,
)
from tablebox.screens.lettering import BODY, BOLD, HUGE, LARGE, SMALL, Font, write
from tablebox_hardware.devices import HEIGHT, WIDTH

RIGHT = WIDTH - 2
"""The last two columns are left for an idle screen to shift into."""

# Each way to fit a headline, largest first: a font and the baselines of its lines.
_HEADLINE_FITS = (
    (LARGE, (31,)),
    (BOLD, (31,)),
    (BOLD, (19, 31)),
    (BODY, (19, 30)),
    (SMALL, (14, 22, 30)),
)
_ARROW = (-18j, 14 - 3j, 5 - 3j, 5 + 16j, -5 + 16j, -5 - 3j, -14 - 3j)
_ARROW_CENTRE = 18 + 27j


def picture(screen: Screen, shift: tuple[int, int] = (0, 0)) -> Image.Image:
    image = Image.new("1", (WIDTH, HEIGHT))
    paint(Draw(image), screen)
    x, y = shift
    return image.crop((-x, -y, WIDTH - x, HEIGHT - y)) if x or y else image


def paint(draw: ImageDraw, screen: Screen) -> None:
    room = SMALL_COLUMNS - len(screen.number) - bool(screen.number)
    small_line(draw, 0, clipped(screen.corner, room))
    small_line(draw, 0, screen.number, x=RIGHT - SMALL.width(screen.number))
    small_line(draw, 7, screen.hint)
    paint_body(screen, draw)
    if screen.banner:
        _banner(draw, screen.banner)


def small_line(draw: ImageDraw, row: int, text: str, x: int = 0, lit: bool = True) -> None:
    write(draw, x, row * 8 + 7, text, SMALL, lit)


@singledispatch
def paint_body(screen: Screen, draw: ImageDraw) -> None:
    raise NotImplementedError(type(screen))


@paint_body.register
def _headline(screen: Headline, draw: ImageDraw) -> None:
    figure_left = RIGHT - HUGE.width(screen.figure)
    write(draw, figure_left, 32, screen.figure, HUGE)
    _fitted(draw, screen.headline.upper(), figure_left)
    write(draw, 0, 48, screen.reason, BODY)
    for row, line in enumerate(screen.lines, start=7 - len(screen.lines)):
        small_line(draw, row, line)
    if screen.offer:
        _bar(draw, 48, 55)
        small_line(draw, 6, _ends(screen.offer, SMALL_COLUMNS), x=1, lit=False)


@paint_body.register
def _landing(screen: Landing, draw: ImageDraw) -> None:
    x, y = _ARROW_CENTRE.real, _ARROW_CENTRE.imag
    if screen.eighths is None:
        draw.ellipse((x - 16, y - 16, x + 16, y + 16), outline=255, width=3)
        draw.ellipse((x - 6, y - 6, x + 6, y + 6), fill=255)
    else:
        turned = (point * cmath.exp(screen.eighths * cmath.pi / 4 * 1j) for point in _ARROW)
        draw.polygon([(round(x + p.real), round(y + p.imag)) for p in turned], fill=255)
    left = 41
    room = RIGHT - left - BOLD.width(screen.measure)
    font = next((f for f in (HUGE, LARGE, BOLD) if f.width(screen.distance) <= room), BODY)
    baseline = 32 if font is HUGE else 28
    write(draw, left, baseline, screen.distance, font)
    write(draw, left + font.width(screen.distance), baseline, screen.measure, BOLD)
    for row, line in enumerate(screen.lines, start=4):
        small_line(draw, row, clipped(line, SMALL.columns(RIGHT - left)), left)
    _bar(draw, 48, 55)
    small_line(draw, 6, f"Figures in the ring: {screen.figures}", x=1, lit=False)


@paint_body.register
def _listing(screen: Listing, draw: ImageDraw) -> None:
    heading = screen.heading.upper()
    write(draw, 0, 23, heading, LARGE if LARGE.width(heading) <= RIGHT else BOLD)
    for row, line in enumerate(screen.lines, start=3 if heading else 1):
        small_line(draw, row, line)


@paint_body.register
def _rows(screen: Rows, draw: ImageDraw) -> None:
    for place, (label, value) in enumerate(screen.rows):
        top, chosen = 8 + 12 * place, place == screen.cursor
        font = BODY if len(label) + len(value) + bool(value) <= BODY_COLUMNS else SMALL
        columns = font.columns(RIGHT)
        value = _ends(value, max(columns - len(label) - 1, columns // 2))
        label = _ends(label, columns - len(value) - bool(value))
        value_left = RIGHT - font.width(value)
        if chosen:
            _bar(draw, top, top + 11, left=max(0, value_left - 2) if screen.editing else 0)
        write(draw, 1, top + 10, label, font, lit=not chosen or screen.editing)
        write(draw, value_left, top + 10, value, font, lit=not chosen)


def _fitted(draw: ImageDraw, text: str, width: int) -> None:
    for font, baselines in _HEADLINE_FITS:
        columns = max(1, font.columns(width))
        lines = wrapped([text], columns)
        words = text.replace("-", "- ").split()
        if len(lines) <= len(baselines) and all(len(word) <= columns for word in words):
            break
    else:
        lines = [text[start : start + columns] for start in range(0, len(text), columns)]
    _stacked(draw, lines, font, baselines)


def _stacked(draw: ImageDraw, lines: list[str], font: Font, baselines: tuple[int, ...]) -> None:
    for baseline, line in zip(baselines[-len(lines) :], lines, strict=False):
        write(draw, 0, baseline, line, font)


def _ends(text: str, columns: int) -> str:
    """Too long a name loses its middle: similar names differ at the end."""
    if len(text) <= columns:
        return text
    tail = columns // 2
    return f"{clipped(text, columns - tail)}{text[len(text) - tail :]}"


def _banner(draw: ImageDraw, text: str) -> None:
    lines = wrapped([text])[:7]
    first = 8 - len(lines)
    # Two or three lines would cut a result's reason in half, so it goes altogether.
    draw.rectangle((0, 32 if first in (5, 6) else first * 8 - 2, WIDTH, HEIGHT), fill=0)
    _bar(draw, first * 8 - 1, HEIGHT)
    for row, line in enumerate(lines, start=first):
        small_line(draw, row, line, x=1, lit=False)


def _bar(draw: ImageDraw, top: int, bottom: int, left: int = 0) -> None:
    draw.rectangle((left, top, RIGHT, bottom), fill=255)
