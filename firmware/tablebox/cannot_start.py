"""Saying why the box cannot start, to an owner who has only its display."""

import re
import time
from contextlib import closing, suppress
from pathlib import Path

from tablebox.files.shapes import Shaper
from tablebox.files.text import parse_toml, read_text
from tablebox.screens.layouts import Listing, wrapped
from tablebox.screens.paint import picture
from tablebox_hardware.devices import Board
from tablebox_hardware.wiring import Oled, Wiring
from tablebox_rules.values import Refused

EXPLAIN_SECONDS = 20
_LINES = 7
_DISPLAY_SECTION = r"(?ims)^[ \t]*\[[ \t]*display[ \t]*\](.*?)(?=^[ \t]*\[|\Z)"


def display_in(broken_settings: Path) -> Oled:
    """The display that a broken file names, if that much of it is sound."""
    with suppress(Refused):
        if section := re.search(_DISPLAY_SECTION, read_text(broken_settings)):
            return Shaper().shape(parse_toml(section[1], ""), Oled, "")
    return Oled()


def explain_on_screen(board: Board, wiring: Wiring, fault: str) -> None:
    """Say why the box cannot start, if a display answers. systemd then tries again."""
    lines = wrapped([fault])[: 3 * _LINES]
    pages = [tuple(lines[top : top + _LINES]) for top in range(0, len(lines), _LINES)]
    with closing(board.open_display(wiring)) as display:
        for page in pages:
            display.show(picture(Listing("", page, corner="CANNOT START")), 128)
            display.flush()
            if display.fault():
                return
            time.sleep(EXPLAIN_SECONDS / len(pages))
