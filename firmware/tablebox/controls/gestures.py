"""From bouncing contacts to what a player meant: presses, holds and turns."""

from collections.abc import Iterator

from msgspec import Struct

from tablebox_hardware.devices import Button, Edge, Tap, Turn

SETTLE = 0.02
"""A contact must stay open this long to count as released. A press counts at its first edge."""
REPEAT_GUARD = 0.4
HOLD = 0.8
_GUARDED = (Button.DRAW, Button.HE, Button.FIRE)
_STEPS = {Button.MINUS: -1, Button.PLUS: 1}
_FIRST_STEP_REPEAT, _STEP_REPEAT, _MOST_STEP_REPEATS = 0.5, 0.1, 100


class Press(Struct, frozen=True):
    button: Button


class Release(Struct, frozen=True):
    button: Button


class HoldBack(Struct, frozen=True):
    pass


Gesture = Press | Release | HoldBack | Turn | Tap


class _Down(Struct):
    hold_at: float | None
    opened_at: float | None = None
    holds: int = 0

    @property
    def due(self) -> float | None:
        return self.hold_at if self.opened_at is None else self.opened_at + SETTLE


class Gestures:
    """Goes by each edge's own time, so a slow frame cannot turn a tap into a hold."""

    def __init__(self) -> None:
        self._down: dict[Button, _Down] = {}
        self._last_press: dict[Button, float] = {}

    @property
    def deadline(self) -> float | None:
        """When `expire` will next have something to say."""
        return min((down.due for down in self._down.values() if down.due is not None), default=None)

    def edge(self, edge: Edge) -> Iterator[Gesture]:
        yield from self.expire(edge.at)
        button = edge.button
        if down := self._down.get(button):
            down.opened_at = None if edge.down else edge.at
        elif edge.down:
            wait = (
                HOLD if button is Button.BACK else _FIRST_STEP_REPEAT if button in _STEPS else None
            )
            self._down[button] = _Down(wait and edge.at + wait)
            if button in _STEPS:
                yield Turn(_STEPS[button])
            elif button is not Button.BACK and self._admits(button, edge.at):
                yield Press(button)

    def _admits(self, button: Button, at: float) -> bool:
        """Whether a press counts, or is only a repeat of the one before."""
        if button in _GUARDED and at - self._last_press.get(button, -REPEAT_GUARD) < REPEAT_GUARD:
            return False
        self._last_press[button] = at
        return True

    def expire(self, now: float) -> Iterator[Gesture]:
        for button, down in list(self._down.items()):
            if down.due is None or now < down.due:
                continue
            if down.opened_at is not None:
                del self._down[button]
                # Only now is it known that BACK was tapped and not held.
                tapped_back = button is Button.BACK and not down.holds
                yield Press(button) if tapped_back else Release(button)
                continue
            down.holds += 1
            # A stuck − or + must give up, or nothing else could be chosen.
            repeats = button in _STEPS and down.holds < _MOST_STEP_REPEATS
            down.hold_at = now + _STEP_REPEAT if repeats else None
            yield Turn(_STEPS[button]) if button in _STEPS else HoldBack()
