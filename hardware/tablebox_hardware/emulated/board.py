"""A whole box: the real drivers on one side, and on the other what a player does and sees."""

import time
from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING

from tablebox_hardware.devices import Button, Clock, Display, Emit, Panel, Reader
from tablebox_hardware.emulated.buses import DirectLink, EmulatedSMBus, EmulatedSpiDev, managed_i2c
from tablebox_hardware.emulated.chip import EmulatedChip
from tablebox_hardware.emulated.readers import EmulatedReader, emulate_reader
from tablebox_hardware.oled.links import Link, SpiLink
from tablebox_hardware.oled.writer import OledDisplay
from tablebox_hardware.wiring import Oled, Wiring

if TYPE_CHECKING:
    from tablebox_hardware.emulated.header import Header


class EmulatedBoard:
    """Every method may be called from any thread.

    `pi_path` (Linux only) goes through luma's own bus classes and a pseudo-terminal. `fitted` is
    the display that is really there, if it is not the one that the wiring names.
    """

    def __init__(self, wiring: Wiring, pi_path: bool = False, fitted: Oled | None = None) -> None:
        self._wiring, self._pi_path = wiring, pi_path
        self._fitted = fitted or wiring.display
        self._watchers: list[Callable[[], None]] = []
        self._lock = RLock()
        self._header: Header | None = None
        self._phase = 0
        self.chip = EmulatedChip(self._fitted, self._changed)
        self.reader: EmulatedReader | None = emulate_reader(wiring.reader.protocol, pi_path)

    def open_display(self, wiring: Wiring, clock: Clock = time.monotonic) -> Display:
        return OledDisplay(wiring.display, lambda: self.open_link(wiring.display), clock)

    def open_link(self, oled: Oled) -> Link:
        """The bus alone, for an OledDriver or for one of luma's own devices."""
        if not self._pi_path:
            return DirectLink(self.chip)
        if oled.bus == "i2c":
            return managed_i2c(oled, EmulatedSMBus(self.chip, self._fitted.address))
        pins = self._pins()
        return SpiLink(oled, pins, EmulatedSpiDev(self.chip, lambda: pins.is_high(self._fitted.dc)))

    def open_panel(self, wiring: Wiring, emit: Emit, clock: Clock) -> Panel:
        pins = self._pins()
        from tablebox_hardware.panel import GpioPanel

        with self._lock:
            return GpioPanel(wiring, pins, emit, clock)

    def open_reader(self, wiring: Wiring, emit: Emit, clock: Clock) -> Reader | None:
        if self.reader is None or wiring.reader.protocol == "none":
            return None
        from tablebox_hardware.readers.reader import TagReader

        return TagReader(wiring.reader, emit, clock, self.reader.connect)

    def press(self, button: Button, bounces: int = 0) -> None:
        self._set_contact(getattr(self._wiring.buttons, button), True, bounces)

    def release(self, button: Button, bounces: int = 0) -> None:
        self._set_contact(getattr(self._wiring.buttons, button), False, bounces)

    def turn(self, steps: int, bounces: int = 0) -> None:
        """Turn the dial, clockwise if positive. A box without an encoder has − or + tapped."""
        with self._lock:
            for _ in range(abs(steps)):
                if self._wiring.dial.a == "none":
                    button = Button.PLUS if steps > 0 else Button.MINUS
                    self.press(button, bounces)
                    self.release(button, bounces)
                else:
                    self._click(1 if steps > 0 else -1, bounces)

    def lamps(self) -> tuple[bool, ...]:
        return tuple(self._is_high(pin) for pin in self._wiring.signals.lamps)

    def buzzing(self) -> bool:
        return self._is_high(self._wiring.signals.buzzer)

    def watch(self, callback: Callable[[], None]) -> None:
        """Call this, on a driver's thread, whenever the picture, a lamp or the buzzer changes."""
        self._watchers.append(callback)

    def _pins(self) -> "Header":
        with self._lock:
            if self._header is None:
                from tablebox_hardware.emulated.header import Header  # gpiozero is slow to import

                self._header = Header(self._output_changed)
            return self._header

    def _is_high(self, pin: int | str) -> bool:
        return isinstance(pin, int) and self._header is not None and self._header.is_high(pin)

    def _set_contact(self, pin: int | str, closed: bool, bounces: int) -> None:
        if isinstance(pin, int):
            with self._lock:
                self._pins().set_contact(pin, closed, bounces)

    def _click(self, direction: int, bounces: int) -> None:
        dial = self._wiring.dial
        for _ in range(4 if dial.detent == "full" else 2):
            self._phase = (self._phase + direction) % 4
            self._set_contact(dial.a, self._phase in (1, 2), bounces)
            self._set_contact(dial.b, self._phase in (2, 3), bounces)

    def _output_changed(self, pin: int, high: bool) -> None:
        signals = self._wiring.signals
        if pin in (*signals.lamps, signals.buzzer):
            self._changed()
        elif pin == self._fitted.reset and not high:
            self.chip.reset()

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()
