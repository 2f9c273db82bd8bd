"""The self-test as a page over the game. Every check ends by itself, so no button is needed."""

from collections import deque
from collections.abc import Callable
from math import ceil
from threading import Timer

from msgspec.structs import replace

from tablebox.controls.box import Box
from tablebox.controls.gestures import Gesture, Press, Release
from tablebox.controls.pages import Page, Text
from tablebox.daemon import Daemon
from tablebox.screens.layouts import Screen
from tablebox.selftest.checks import Check, Finding, Question
from tablebox.selftest.plan import checks_for
from tablebox_hardware.devices import Button, Tap, Turn

TICK_SECONDS = 0.25
_SCROLL_LINES = 5


def open_selftest(
    daemon: Daemon, report: Callable[[Check | Finding], object] = lambda _: None
) -> "SelfTest":
    """Call this on the game's thread. `report` is told of each check, and of how it ended."""
    page = SelfTest(daemon, report)
    daemon.box.open(page)
    page.start()
    return page


class SelfTest(Page):
    """Holding BACK leaves it, as it does any page."""

    def __init__(self, daemon: Daemon, report: Callable[[Check | Finding], object]) -> None:
        super().__init__(daemon.box)
        assert daemon.panel, "the daemon has not started"
        self._daemon, self._panel, self._report = daemon, daemon.panel, report
        self._checks = deque(checks_for(daemon.wiring, daemon.display, daemon.panel, daemon.reader))
        self.findings: list[Finding] = []

    @property
    def check(self) -> Check:
        return self._checks[0]

    @property
    def finished(self) -> bool:
        return not self._checks

    @property
    def is_open(self) -> bool:
        return self.box.page is self

    def start(self) -> None:
        self._begin()
        self._wake(self.box)

    def screen(self) -> Screen:
        return self.check.screen(max(0, ceil(self.check.deadline - self._daemon.clock())))

    def press(self, button: Button) -> None:
        self._hear(Press(button))

    def release(self, button: Button) -> None:
        self._hear(Release(button))

    def turn(self, steps: int) -> None:
        self._hear(Turn(steps))

    def tap(self, tag: str) -> None:
        self._hear(Tap(tag))

    def answer(self, yes: bool) -> None:
        if self.is_open and isinstance(self.check, Question):
            self._end(self.check.answer(yes))

    def skip(self) -> None:
        if self.is_open:
            self._end(self.check.time_up())

    def tick(self) -> None:
        if self.is_open:
            now = self._daemon.clock()
            if finding := self.check.probe(now):
                self._end(finding)
            elif now >= self.check.deadline:
                self.skip()

    def _wake(self, box: Box) -> None:
        self.tick()
        if self.is_open:
            timer = Timer(TICK_SECONDS, self._daemon.submit, [self._wake])
            timer.daemon = True
            timer.start()
        elif not isinstance(box.page, SelfTest):
            self._panel.light(box.lamps())

    def _hear(self, gesture: Gesture) -> None:
        if finding := self.check.hear(gesture, self._daemon.clock()):
            self._end(finding)

    def _begin(self) -> None:
        self.check.deadline = self._daemon.clock() + self.check.seconds
        self._panel.light(self.check.lamps)
        self._report(self.check)

    def _end(self, finding: Finding) -> None:
        self.findings.append(finding)
        self._report(finding)
        self._checks.popleft()
        if self._checks:
            self._begin()
            return
        self._panel.light(self.box.lamps())
        self.box.close_page()
        self.box.open(Results(self.box, self.findings))


class Results(Text):
    """Buttons scroll it too, because the dial may be what failed."""

    def __init__(self, box: Box, findings: list[Finding]) -> None:
        failures = [str(finding) for finding in findings if not finding.passed]
        passes = ", ".join(finding.part for finding in findings if finding.passed)
        super().__init__(
            box, "Self-test", [verdict(findings), *failures, f"ok: {passes or 'none'}"]
        )

    def screen(self) -> Screen:
        return replace(super().screen(), hint="DRAW more  BACK leave")

    def press(self, button: Button) -> None:
        if button is Button.BACK:
            self.box.close_page()
            return
        top = self.top
        self.turn(_SCROLL_LINES)
        if self.top == top:
            self.top = 0


def verdict(findings: list[Finding]) -> str:
    failed = sum(not finding.passed for finding in findings)
    total = len(findings)
    return f"{failed} of {total} checks failed." if failed else f"All {total} checks passed."
