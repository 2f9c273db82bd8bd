"""The two buses to the display, on luma's serial interfaces."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, Protocol

from luma.core.error import DeviceNotFoundError, DevicePermissionError
from luma.core.interface.serial import i2c, spi

from tablebox_hardware.errors import HardwareError
from tablebox_hardware.wiring import Oled

RESET_SECONDS = 0.001  # luma's default is no wait at all


class Link(Protocol):
    """luma's serial interface, and a way to ask the chip how it is."""

    def command(self, *codes: int) -> None: ...

    def data(self, data: Sequence[int]) -> None: ...

    def status(self) -> int | None:
        """The chip's status byte, if it can be read."""

    def cleanup(self) -> None: ...


class I2cLink(i2c):  # type: ignore[misc]
    def __init__(self, oled: Oled) -> None:
        try:
            super().__init__(port=1, address=oled.address)  # `bus=` would cut writes to 32 bytes
        except DeviceNotFoundError as error:
            raise HardwareError("I2C is switched off. Run `sudo tablebox install`.") from error
        except DevicePermissionError as error:
            raise HardwareError("This user may not use I2C. Add it to the i2c group.") from error

    def status(self) -> int | None:
        try:
            return int(self._bus.read_byte_data(self._addr, self._cmd_mode))
        except OSError:
            return None


class SpiLink(spi):  # type: ignore[misc]
    def __init__(self, oled: Oled, factory: Any, spidev: Any = None) -> None:
        with ExitStack() as pins:
            try:
                super().__init__(
                    spi=spidev,
                    gpio=_ControlPins(factory, pins),
                    gpio_DC=oled.dc,
                    gpio_RST=None if oled.reset == "none" else oled.reset,
                    reset_hold_time=RESET_SECONDS,
                    reset_release_time=RESET_SECONDS,
                )
            except (DeviceNotFoundError, ImportError) as error:
                raise HardwareError("SPI is not set up. Run `sudo tablebox install`.") from error
            except PermissionError as error:
                raise HardwareError(
                    "This user may not use SPI. Add it to the spi group."
                ) from error
            self._pins = pins.pop_all()

    def status(self) -> None:
        """These modules have no line back."""

    def cleanup(self) -> None:
        with self._pins:
            super().cleanup()


class _ControlPins:
    """DC and RST on gpiozero, shaped like RPi.GPIO, which luma expects and a Pi 5 cannot run."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self, factory: Any, owner: ExitStack) -> None:
        self._factory, self._owner = factory, owner
        self._outputs: dict[int, Any] = {}

    def setup(self, pin: int, _mode: int) -> None:
        from gpiozero import OutputDevice  # late, so that I2C never waits for it

        self._outputs[pin] = self._owner.enter_context(OutputDevice(pin, pin_factory=self._factory))

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level
