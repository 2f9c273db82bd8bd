"""What the Pi's two boot files must say for a wiring. Text in, text out."""

import re
from collections.abc import Iterator

from tablebox_hardware import pins
from tablebox_hardware.wiring import Wiring

_BEGIN = "# Tablebox begins. `tablebox install` rewrites these lines."
_END = "# Tablebox ends."
_OURS = re.compile(r"^# Tablebox begins\..*?^# Tablebox ends\.\s*?(\n|\Z)", re.M | re.S)
_HEADER_CONSOLE = re.compile(r"console=(serial0|ttyAMA0|ttyS0)(,.*)?")
# Lines that take pins for themselves: the parameter that moves the pin, and the usual pins.
_PIN_TAKERS = {
    r"dtoverlay=w1-gpio": ("gpiopin", (4,)),
    r"dtoverlay=gpio-shutdown": ("gpio_pin", (3,)),
    r"dtparam=i2s=on": (None, (18, 19, 20, 21)),
}


def config_for(wiring: Wiring, config: str) -> str:
    """config.txt with the buses switched on. Our lines keep their place, or else go last."""
    block = "".join(f"{line}\n" for line in (_BEGIN, *_bus_lines(wiring), _END))
    if _OURS.search(config):
        return _OURS.sub(block, config)
    return config + ("\n" if config and not config.endswith("\n") else "") + block


def config_without_tablebox(config: str) -> str:
    return _OURS.sub("", config)


def cmdline_for(wiring: Wiring, cmdline: str) -> str:
    """cmdline.txt with no login console on the pins that a reader needs."""
    if pins.uses_uart(wiring) and _consoles(cmdline):
        return " ".join(word for word in cmdline.split() if word not in _consoles(cmdline)) + "\n"
    return cmdline


def cmdline_with_console(cmdline: str, original: str) -> str:
    """Give back only the console: the rest of the original may name a disk that has gone."""
    if _consoles(original) and not _consoles(cmdline):
        return " ".join([*_consoles(original), cmdline])
    return cmdline


def clashes(wiring: Wiring, config: str) -> Iterator[str]:
    """Lines of the owner's that take a pin which the box needs."""
    uses = pins.pin_uses(wiring)
    for line in map(str.strip, config.splitlines()):
        for start, (parameter, usual) in _PIN_TAKERS.items():
            if line.startswith(start):
                moved = parameter and re.search(rf"\b{parameter}=(\d+)", line)
                for pin in uses.keys() & ((int(moved[1]),) if moved else usual):
                    yield f"'{line}' in config.txt takes {pins.describe(pin)} from {uses[pin]}."


def _consoles(cmdline: str) -> list[str]:
    return list(filter(_HEADER_CONSOLE.fullmatch, cmdline.split()))


def _bus_lines(wiring: Wiring) -> Iterator[str]:
    yield "[all]"  # the file may end in a section for one model
    if wiring.display.bus == "i2c":
        yield from ("dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000")
    else:
        yield "dtparam=spi=on"
    if pins.uses_uart(wiring):
        yield from ("enable_uart=1", "[pi5]", "dtoverlay=uart0-pi5")
        if wiring.reader.port == "/dev/ttyAMA0":  # before the Pi 5, Bluetooth has that UART
            for model in ("[pi02]", "[pi3]", "[pi4]"):
                yield from (model, "dtoverlay=disable-bt")
        yield "[all]"
