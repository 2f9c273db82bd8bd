"""Saving the OLED from burn-in while the players move their units."""

from typing import NamedTuple

DIM_AFTER = 120.0
BLANK_AFTER = 1800.0
_SHIFT_EVERY = 120.0
_SHIFTS = ((1, 0), (2, -1), (0, -1), (2, 0), (1, -1))
_CONTRAST = (4, 32, 80, 160, 255)
"""For each step of the brightness setting."""


class Look(NamedTuple):
    contrast: int
    """0 switches the panel off."""
    shift: tuple[int, int]
    lasts: float | None
    """How much longer this holds, if nobody does anything."""


def look(idle_for: float, brightness: int) -> Look:
    contrast = _CONTRAST[brightness - 1]
    if idle_for < DIM_AFTER:
        return Look(contrast, (0, 0), DIM_AFTER - idle_for)
    if idle_for >= BLANK_AFTER:
        return Look(0, (0, 0), None)
    moves, since = divmod(idle_for - DIM_AFTER, _SHIFT_EVERY)
    return Look(max(1, contrast // 8), _SHIFTS[int(moves) % len(_SHIFTS)], _SHIFT_EVERY - since)
