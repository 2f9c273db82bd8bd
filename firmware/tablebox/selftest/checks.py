"""The kinds of check. Each gives a Finding once it has seen enough, or when its time is up."""

from collections.abc import Callable
from typing import NamedTuple

from tablebox.controls.gestures import Gesture, Press, Release
from tablebox.screens.layouts import Listing, Screen, wrapped
from tablebox.selftest import pattern
from tablebox_hardware.devices import Button, Display, Panel, Reader, Tap, Turn

# Two buttons for each answer, because one of them may be what is broken.
ANSWERS = {Button.DRAW: True, Button.OK: True, Button.HE: False, Button.BACK: False}
CLICKS = 4
_DIAL_RESTS = 2.0
_BEEP_EVERY = 1.0


class Finding(NamedTuple):
    part: str
    passed: bool
    detail: str
    """How it is known to work, or what is wrong and the likely fix."""

    def __str__(self) -> str:
        return f"{'ok' if self.passed else 'FAIL'} {self.part}: {self.detail}"


class Check:
    seconds = 10.0
    hint = "wait skip  hold BACK end"
    lamps: frozenset[int] = frozenset()

    def __init__(self, part: str, prompt: str, fix: str) -> None:
        self.part, self.prompt, self.fix = part, prompt, fix
        self.deadline = 0.0

    def screen(self, seconds_left: int) -> Screen:
        lines = tuple(wrapped([self.prompt]))
        number = f"{seconds_left} s"
        return Listing(self.part, lines, corner="Self-test", number=number, hint=self.hint)

    def probe(self, now: float) -> Finding | None:
        """Called at the start, and then several times a second."""
        return None

    def hear(self, gesture: Gesture, now: float) -> Finding | None:
        raise NotImplementedError

    def time_up(self) -> Finding:
        raise NotImplementedError

    def _passed(self, how: str) -> Finding:
        return Finding(self.part, True, how)

    def _failed(self, what: str, fix: str | None = None) -> Finding:
        return Finding(self.part, False, f"{what} {fix or self.fix}")


class Question(Check):
    """What only an eye or an ear can confirm."""

    seconds = 20.0
    hint = "DRAW/push yes  HE/BACK no"

    def hear(self, gesture: Gesture, now: float) -> Finding | None:
        if isinstance(gesture, Press) and gesture.button in ANSWERS:
            return self.answer(ANSWERS[gesture.button])
        return None

    def answer(self, yes: bool) -> Finding:
        return self._passed("you confirmed it.") if yes else self._failed("You said no.")

    def time_up(self) -> Finding:
        return self._failed("Nobody confirmed it.")


class LampCheck(Question):
    def __init__(self, lamp: int, fix: str) -> None:
        super().__init__(f"Lamp {lamp + 1}", f"Is lamp {lamp + 1} lit, and no other?", fix)
        self.lamps = frozenset([lamp])


class BuzzerCheck(Question):
    def __init__(self, panel: Panel, fix: str) -> None:
        super().__init__("Buzzer", "Is it beeping?", fix)
        self._panel, self._beep_at = panel, 0.0

    def probe(self, now: float) -> None:
        if now >= self._beep_at:
            self._beep_at = now + _BEEP_EVERY
            self._panel.beep()


class DisplayCheck(Question):
    def __init__(self, display: Display, fix: str, fix_if_silent: str) -> None:
        super().__init__("Display", "Is the picture upright, with a line on all four edges?", fix)
        self._display, self._fix_if_silent = display, fix_if_silent

    def screen(self, seconds_left: int) -> Screen:
        lines = wrapped([self.prompt, "", "DRAW or push: yes", "HE or BACK: no"], pattern.COLUMNS)
        return pattern.Border(tuple(lines))

    def probe(self, now: float) -> Finding | None:
        fault = self._display.fault()
        return self._failed(fault, self._fix_if_silent) if fault else None


class ButtonCheck(Check):
    def __init__(self, button: Button, panel: Panel, fix: str, fix_if_stuck: str) -> None:
        prompt = "Push the dial, or press OK." if button is Button.OK else f"Tap {button.name}."
        super().__init__(button.name, prompt, fix)
        self._button, self._panel, self._fix_if_stuck = button, panel, fix_if_stuck
        self._pressed = False
        self._instead: Button | None = None

    def hear(self, gesture: Gesture, now: float) -> Finding | None:
        if gesture == Press(self._button):
            self._pressed = True
        elif isinstance(gesture, Press):
            self._instead = gesture.button
        # BACK's press is only reported once it has been let go.
        let_go = gesture == Release(self._button) or self._button is Button.BACK
        return self._passed("pressed and let go.") if self._pressed and let_go else None

    def time_up(self) -> Finding:
        if self._button in self._panel.held():
            return self._failed("It is stuck down.", self._fix_if_stuck)
        if self._instead:
            return self._failed(f"{self._instead.name} came instead: the two may be swapped.")
        return self._failed("No press came.")


class TurnCheck(Check):
    """Judged once the dial rests, so that too many steps show as well as too few."""

    def __init__(
        self, part: str, prompt: str, direction: int, fix_for: Callable[[int], str]
    ) -> None:
        super().__init__(part, prompt, fix_for(0))
        self._direction, self._fix_for = direction, fix_for
        self._counted = 0

    def hear(self, gesture: Gesture, now: float) -> None:
        if isinstance(gesture, Turn):
            self._counted += gesture.steps * self._direction
            self.deadline = now + _DIAL_RESTS
            self.hint = f"counted {self._counted}"

    def time_up(self) -> Finding:
        counted = self._counted
        if counted == CLICKS:
            return self._passed(f"counted {CLICKS}.")
        what = "It runs backwards." if counted < 0 else f"Counted {counted} of {CLICKS}."
        return self._failed(what, self._fix_for(counted))


class ReaderCheck(Check):
    seconds = 20.0

    def __init__(self, reader: Reader, fix: str) -> None:
        super().__init__("Reader", "Tap a tag, or scan a code.", fix)
        self._reader = reader

    def probe(self, now: float) -> Finding | None:
        fault = self._reader.fault()
        return self._failed(fault) if fault else None

    def hear(self, gesture: Gesture, now: float) -> Finding | None:
        return self._passed(f"read {gesture.tag}.") if isinstance(gesture, Tap) else None

    def time_up(self) -> Finding:
        return self._failed("No tag came. Does it suit this reader?")
