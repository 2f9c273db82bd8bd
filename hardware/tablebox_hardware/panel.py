"""The buttons, dial, lamps and buzzer, on gpiozero.

Inputs are plain InputDevices. gpiozero's Button starts a thread that polls, and its RotaryEncoder
counts only every second click of a half-detent encoder.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from math import inf
from typing import Any

from gpiozero import LED, Buzzer, Factory, InputDevice

from tablebox_hardware.delivery import deliver
from tablebox_hardware.devices import Button, Clock, Edge, Emit, Turn
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.pins import check, describe, pin_uses
from tablebox_hardware.wiring import Wiring

BEEP_SECONDS = 0.15
SETTLE_SECONDS = 0.05
QUADRATURE = ((False, False), (True, False), (True, True), (False, True))
"""Whether contacts A and B are closed, through one clockwise cycle."""
EDGES_PER_DETENT = {"full": 4, "half": 2}


class _Switch:
    """Reports a button's edges, except those of a press that began before the box started."""

    def __init__(self, button: Button, down: bool, emit: Emit, clock: Clock) -> None:
        self._button, self._emit, self._clock = button, emit, clock
        self._ignore_until = inf if down else -inf

    def changed(self, down: bool) -> None:
        now = self._clock()
        if now < self._ignore_until:
            self._ignore_until = inf if down else now + SETTLE_SECONDS
        else:
            deliver(self._emit, Edge(self._button, down, now))


class _Encoder:
    """Counts every edge forwards or backwards, so that a bounce cancels itself."""

    def __init__(self, closed: tuple[bool, bool], edges_per_detent: int, emit: Emit) -> None:
        self._closed = list(closed)
        self._edges_per_detent, self._emit = edges_per_detent, emit
        self._position = QUADRATURE.index(closed)
        self._detent = round(self._position / edges_per_detent)

    def changed(self, contact: int, closed: bool) -> None:
        self._closed[contact] = closed
        phase = QUADRATURE.index((self._closed[0], self._closed[1]))
        self._position += (phase - self._position + 1) % 4 - 1
        detent, past = divmod(self._position, self._edges_per_detent)
        if not past and detent != self._detent:
            steps, self._detent = detent - self._detent, detent
            deliver(self._emit, Turn(steps))


class GpioPanel:
    def __init__(
        self,
        wiring: Wiring,
        factory: Factory,
        emit: Emit,
        clock: Clock,
        alive: Callable[[], bool] = lambda: True,
    ) -> None:
        check(wiring)
        self._wiring, self._factory, self._alive = wiring, factory, alive
        self._devices = ExitStack()
        self._listeners: list[object] = []  # gpiozero holds callbacks only weakly
        self._contacts: dict[Button, InputDevice] = {}
        for button in Button:
            if (pin := getattr(wiring.buttons, button)) != "none":
                contact = self._contacts[button] = self._claim(InputDevice, pin, pull_up=True)
                self._listen(contact, _Switch(button, contact.is_active, emit, clock).changed)
        dial, signals = wiring.dial, wiring.signals
        if dial.a != "none" and dial.b != "none":
            a, b = (self._claim(InputDevice, pin, pull_up=True) for pin in (dial.a, dial.b))
            encoder = _Encoder((a.is_active, b.is_active), EDGES_PER_DETENT[dial.detent], emit)
            self._listen(a, partial(encoder.changed, 0))
            self._listen(b, partial(encoder.changed, 1))
        self._lamps = [self._claim(LED, pin) for pin in signals.lamps]
        self._buzzer = None if signals.buzzer == "none" else self._claim(Buzzer, signals.buzzer)

    def light(self, lamps: frozenset[int]) -> None:
        for number, lamp in enumerate(self._lamps):
            lamp.value = number in lamps

    def beep(self) -> None:
        if self._buzzer is not None:
            self._buzzer.beep(on_time=BEEP_SECONDS, off_time=0, n=1)

    def held(self) -> frozenset[Button]:
        return frozenset(button for button, contact in self._contacts.items() if contact.is_active)

    def alive(self) -> bool:
        return self._alive()

    def close(self) -> None:
        self._devices.close()

    def _claim(self, kind: Any, pin: int, **options: bool) -> Any:
        try:
            return self._devices.enter_context(kind(pin, pin_factory=self._factory, **options))
        except Exception as error:  # each pin library has its own kind
            self.close()
            raise HardwareError(
                f"{pin_uses(self._wiring)[pin]} cannot use {describe(pin)}: {error}. "
                "Another program, or an overlay in config.txt, may have it."
            ) from error

    def _listen(self, contact: InputDevice, changed: Callable[[bool], None]) -> None:
        def listener(_ticks: float, level: int) -> None:
            changed(not level)

        self._listeners.append(listener)
        contact.pin.edges = "both"
        contact.pin.when_changed = listener
        self._devices.callback(setattr, contact.pin, "when_changed", None)
