"""All that the firmware knows of the hardware: the events that come in, the devices it drives."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from tablebox_hardware.wiring import Wiring

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH, HEIGHT = 128, 64


class Button(StrEnum):
    DRAW = "draw"
    HE = "he"
    FIRE = "fire"
    BACK = "back"
    MINUS = "minus"
    PLUS = "plus"
    OK = "ok"


class Edge(Struct, frozen=True):
    """A button's contact closed or opened, bounces and all."""

    button: Button
    down: bool
    at: float


class Turn(Struct, frozen=True):
    """The dial moved; clockwise is positive."""

    steps: int


class Tap(Struct, frozen=True):
    """A tag arrived at the reader: upper-case hex, or a barcode's text."""

    tag: str


Event = Edge | Turn | Tap
Emit = Callable[[Event], None]
"""Called on a driver's own thread, so it only enqueues."""

Clock = Callable[[], float]
"""Monotonic seconds."""


class Display(Protocol):
    def show(self, frame: "Image", brightness: int) -> None:
        """Have a 1-bit frame shown at 1 to 255, or the panel off at 0. Never waits or raises."""

    def flush(self) -> None:
        """Wait until the latest frame has been sent, or has failed."""

    def fault(self) -> str | None:
        """Why the display cannot be reached, if it cannot."""

    def close(self) -> None: ...


class Panel(Protocol):
    """The buttons, dial, lamps and buzzer. Parts that are not fitted do nothing."""

    def light(self, lamps: frozenset[int]) -> None:
        """Light these lamps, counted from 0, and no others."""

    def beep(self) -> None: ...

    def held(self) -> frozenset[Button]:
        """The buttons that are down now, even those that were down at the start."""

    def alive(self) -> bool:
        """Whether the thread that delivers presses still runs."""

    def close(self) -> None: ...


class Reader(Protocol):
    def fault(self) -> str | None:
        """Why the reader cannot be reached, if it cannot."""

    def alive(self) -> bool: ...

    def close(self) -> None: ...


class Board(Protocol):
    """Where the devices are plugged in: a Pi, or its emulation."""

    def open_display(self, wiring: Wiring) -> Display: ...

    def open_panel(self, wiring: Wiring, emit: Emit, clock: Clock) -> Panel: ...

    def open_reader(self, wiring: Wiring, emit: Emit, clock: Clock) -> Reader | None: ...
