"""Which pin does what, and whether that can work."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tablebox_hardware.errors import HardwareError
from tablebox_hardware.wiring import Wiring

_PHYSICAL = (
    *(27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33),
    *(8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13),
)
_HEADER_UARTS = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")
_BUSES = {
    "i2c": {2: "I2C SDA", 3: "I2C SCL"},
    "spi": {7: "SPI CE1", 8: "SPI CE0", 9: "SPI MISO", 10: "SPI MOSI", 11: "SPI SCLK"},
    "uart": {14: "UART TX", 15: "UART RX"},
}
_HAT_EEPROM = {0: "the HAT EEPROM", 1: "the HAT EEPROM"}


def physical(pin: int) -> int:
    """Where a BCM pin is on the 40-pin header."""
    return _PHYSICAL[pin]


def describe(pin: int) -> str:
    return f"GPIO {pin} (physical pin {physical(pin)})"


def uses_uart(wiring: Wiring) -> bool:
    """Whether a reader is on the header's serial pins, not on USB."""
    return wiring.reader.protocol != "none" and wiring.reader.port in _HEADER_UARTS


def pin_uses(wiring: Wiring) -> dict[int, str]:
    """Each BCM pin in use, with its setting ("buttons.draw") or bus line ("I2C SDA")."""
    return _bus_pins(wiring) | dict(_chosen_pins(wiring))


def check(wiring: Wiring) -> None:
    """Raise HardwareError for the first thing that makes this wiring unusable."""
    reserved = _HAT_EEPROM | _bus_pins(wiring)
    chosen: dict[int, str] = {}
    for pin, setting in _chosen_pins(wiring):
        if pin in reserved:
            raise HardwareError(
                f"{setting} cannot use {describe(pin)}: it is taken by {reserved[pin]}."
            )
        if pin in chosen:
            raise HardwareError(f"{describe(pin)} is used twice: by {chosen[pin]} and {setting}.")
        chosen[pin] = setting
    if (wiring.dial.a == "none") != (wiring.dial.b == "none"):
        raise HardwareError('The dial needs both dial.a and dial.b, or "none" for both.')
    if wiring.dial.a == "none" and "none" in (wiring.buttons.minus, wiring.buttons.plus):
        raise HardwareError(
            "There is no way to turn the dial: give pins to dial.a and dial.b, "
            "or to buttons.minus and buttons.plus."
        )


def _bus_pins(wiring: Wiring) -> dict[int, str]:
    return _BUSES[wiring.display.bus] | (_BUSES["uart"] if uses_uart(wiring) else {})


def _chosen_pins(wiring: Wiring) -> Iterator[tuple[int, str]]:
    settings = {f"buttons.{name}": pin for name, pin in asdict(wiring.buttons).items()}
    settings |= {"dial.a": wiring.dial.a, "dial.b": wiring.dial.b}
    settings |= {f"signals.lamps[{n}]": pin for n, pin in enumerate(wiring.signals.lamps)}
    settings["signals.buzzer"] = wiring.signals.buzzer
    if wiring.display.bus == "spi":
        settings |= {"display.dc": wiring.display.dc, "display.reset": wiring.display.reset}
    return ((pin, setting) for setting, pin in settings.items() if pin != "none")
