"""A real Raspberry Pi. Each library is imported only when its device is opened."""

import os
from contextlib import chdir
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import Any

from tablebox_hardware.devices import Clock, Display, Emit, Panel, Reader
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.wiring import Wiring

DEVICES = Path("/dev")
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
NO_GPIO = "This machine has no Raspberry Pi GPIO. To play without a Pi, run `tablebox sim`."


class Pi:
    def __init__(self) -> None:
        self._factory: Any = None
        self._opening = Lock()  # an SPI display asks for pins from its own thread

    @staticmethod
    def require_gpio() -> None:
        """Raise the HardwareError that `open_panel` would if the header cannot be used."""
        _header_chip()

    def open_display(self, wiring: Wiring) -> Display:
        from tablebox_hardware.oled.links import I2cLink, SpiLink
        from tablebox_hardware.oled.writer import OledDisplay

        oled = wiring.display
        if oled.bus == "i2c":
            return OledDisplay(oled, partial(I2cLink, oled))
        return OledDisplay(oled, lambda: SpiLink(oled, self._pins()))

    def open_panel(self, wiring: Wiring, emit: Emit, clock: Clock) -> Panel:
        factory = self._pins()
        from tablebox_hardware.panel import GpioPanel

        return GpioPanel(wiring, factory, emit, clock, _lgpio()._notify_thread.is_alive)

    def open_reader(self, wiring: Wiring, emit: Emit, clock: Clock) -> Reader | None:
        if wiring.reader.protocol == "none":
            return None
        from tablebox_hardware.readers.reader import TagReader

        return TagReader(wiring.reader, emit, clock)

    def _pins(self) -> Any:
        """Named outright: left to choose, gpiozero falls back on libraries that fail on a Pi 5."""
        with self._opening:
            if self._factory is None:
                chip = _header_chip()
                from gpiozero.pins.lgpio import LGPIOFactory

                self._factory = LGPIOFactory(chip=chip)
            return self._factory


def _header_chip() -> int:
    """The header's chip is found by label, because its number changes with model and kernel."""
    chips = sorted(DEVICES.glob("gpiochip[0-9]*"))
    if not chips:
        raise HardwareError(NO_GPIO)
    usable = [chip for chip in chips if os.access(chip, os.R_OK | os.W_OK)]
    if not usable:
        raise HardwareError(
            "This user may not use the GPIO pins. On a Pi, add it to the gpio group; "
            "elsewhere, run `tablebox sim`."
        )
    for chip in usable:
        number = int(chip.name.removeprefix("gpiochip"))
        if _label(number) in HEADER_CHIPS:
            return number
    raise HardwareError(NO_GPIO)


def _label(chip: int) -> str | None:
    lgpio = _lgpio()
    try:
        handle = lgpio.gpiochip_open(chip)
    except lgpio.error:
        return None
    try:
        _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
        return str(label)
    finally:
        lgpio.gpiochip_close(handle)


@cache
def _lgpio() -> Any:
    """Importing lgpio makes and opens a pipe in the current directory, which may be read-only."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="tablebox-") as scratch, chdir(scratch):
        try:
            import lgpio
        except ImportError:
            lgpio = None
    if not hasattr(lgpio, "gpiochip_open"):  # pip's only wheel for Python 3.13 is an empty module
        raise HardwareError(
            "The lgpio library is missing. On a Pi, run `sudo tablebox install`; "
            "elsewhere, run `tablebox sim`."
        )
    return lgpio
