"""Pixel fonts. Their capitals are sized to fill whole 8-pixel pages of the display's RAM."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_FONTS = Path(__file__).parent / "fonts"


class Font(NamedTuple):
    file: str
    height: int
    advance: int
    descent: int
    scale: int = 1

    def width(self, text: str) -> int:
        return len(text) * self.advance * self.scale

    def columns(self, width: int) -> int:
        return width // (self.advance * self.scale)


SMALL = Font("5x8.pcf", 8, 5, 1)
BODY = Font("terminus-normal.otb", 12, 6, 2)
BOLD = Font("terminus-bold.otb", 16, 8, 4)
LARGE = Font("terminus-bold.otb", 24, 12, 5)
HUGE = Font("terminus-bold.otb", 18, 10, 3, scale=2)


def write(
    draw: ImageDraw.ImageDraw, x: int, baseline: int, text: str, font: Font, lit: bool = True
) -> None:
    if text:
        top = baseline - (font.height - font.descent) * font.scale
        draw.bitmap((x, top), _lettered(text, font), fill=255 if lit else 0)


@lru_cache(maxsize=256)
def _lettered(text: str, font: Font) -> Image.Image:
    image = Image.new("1", (len(text) * font.advance, font.height))
    origin = (0, font.height - font.descent)
    draw = ImageDraw.Draw(image)
    # The small font's own full stop is a cross, which makes "1.2" read as "1+2".
    stops = [place for place, letter in enumerate(text) if letter == "." and font is SMALL]
    draw.text(origin, text.replace(".", " ") if stops else text, 255, _loaded(font), anchor="ls")
    for x in (place * font.advance + 1 for place in stops):
        draw.rectangle((x, origin[1] - 2, x + 1, origin[1] - 1), fill=255)
    if font.scale == 1:
        return image
    size = (image.width * font.scale, image.height * font.scale)
    return image.resize(size, Image.Resampling.NEAREST)


@cache
def _loaded(font: Font) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / font.file, font.height, layout_engine=ImageFont.Layout.BASIC)
