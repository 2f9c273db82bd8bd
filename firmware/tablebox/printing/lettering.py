"""The typeface, and fitting any text into a given space."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

LEADING = 1.18
CAP_HEIGHT = 0.71
SMALLEST = 1.9
"""A little over 5 points."""
_SMALLEST_TO_KEEP_WORDS_WHOLE = 3.2
_SHRINK = 0.93


def _font(name: str) -> TTFont:
    font = TTFont(name, Path(__file__).parent / "fonts" / f"{name}.ttf")
    registerFont(font)
    return font


PLAIN, BOLD = _font("RobotoCondensed-Regular"), _font("RobotoCondensed-Bold")


def tidy(text: str) -> str:
    """On one line, with each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def missing_letters(text: str) -> list[str]:
    """Those that will print as an empty box."""
    return sorted(letter for letter in set(tidy(text)) if ord(letter) not in PLAIN.face.charToGlyph)


@lru_cache(maxsize=1024)
def fitted(
    text: str, font: TTFont, size: float, width: float, height: float
) -> tuple[float, tuple[str, ...]]:
    """The largest size, up to this one, at which the text fits, and its lines at that size."""
    words = [(word, font.stringWidth(word, 1)) for word in tidy(text).split()]
    widest = max((length for _, length in words), default=1)
    size = min(size, max(width / widest * 0.999, _SMALLEST_TO_KEEP_WORDS_WHOLE))
    while True:
        lines = tuple(_wrapped(words, font, width / size))
        room = int(height / (size * LEADING))
        if len(lines) <= room:
            return size, lines
        if size <= SMALLEST:
            return size, (*lines[: room - 1], f"{lines[room - 1][:-2]}…")
        size = max(size * _SHRINK, SMALLEST)


def _wrapped(words: list[tuple[str, float]], font: TTFont, width: float) -> Iterator[str]:
    """Widths are at size 1. A word that is longer than a line is broken between letters."""
    line, used, space = "", 0.0, font.stringWidth(" ", 1)
    for word, length in words:
        pieces = [(word, length)]
        if length > width:
            pieces = [(letter, font.stringWidth(letter, 1)) for letter in word]
        for piece, needed in pieces:
            if line and used + needed > width:
                yield line.rstrip()
                line, used = "", 0.0
            line, used = line + piece, used + needed
        line, used = f"{line} ", used + space
    if line:
        yield line.rstrip()
