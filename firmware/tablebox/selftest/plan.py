"""The checks for one wiring, in order, and the advice that goes with each."""

from collections.abc import Iterator
from functools import partial

from tablebox.selftest.checks import (
    CLICKS,
    ButtonCheck,
    BuzzerCheck,
    Check,
    DisplayCheck,
    LampCheck,
    ReaderCheck,
    TurnCheck,
)
from tablebox_hardware import pins
from tablebox_hardware.devices import Button, Display, Panel, Reader
from tablebox_hardware.pins import describe
from tablebox_hardware.wiring import Dial, Wiring

_REINSTALL = "run `sudo tablebox install` and reboot"
_DISPLAY_LINES = ("I2C", "SPI MOSI", "SPI SCLK", "SPI CE0", "display")


def checks_for(
    wiring: Wiring, display: Display, panel: Panel, reader: Reader | None
) -> Iterator[Check]:
    yield _display_check(wiring, display)
    for button in (Button.DRAW, Button.HE, Button.FIRE, Button.BACK, Button.OK):
        if (pin := getattr(wiring.buttons, button)) != "none":
            fix = f"Check its wires to {describe(pin)} and ground."
            if button is Button.FIRE:
                fix += _if_not_fitted("buttons.fire")
            yield ButtonCheck(button, panel, fix, _stuck(pin))
    yield from _turn_checks(wiring, panel)
    for lamp, pin in enumerate(wiring.signals.lamps):
        fix = f"Check its + and −, the driver chip's ground, and {describe(pin)}."
        yield LampCheck(lamp, f"{fix} If there is none, take {pin} out of signals.lamps.")
    if wiring.signals.buzzer != "none":
        fix = f"It must be an active buzzer. Check {describe(wiring.signals.buzzer)}."
        yield BuzzerCheck(panel, fix + _if_not_fitted("signals.buzzer"))
    if reader:
        yield ReaderCheck(reader, _reader_fix(wiring))


def _display_check(wiring: Wiring, display: Display) -> Check:
    oled = wiring.display
    wires = f"Check its power, and {_wires(wiring, *_DISPLAY_LINES)}."
    other_chip = "ssd1309" if oled.chip == "sh1106" else "sh1106"
    fix = (
        f'For noise or a missing edge, set display.chip = "{other_chip}". '
        f"If it is upside down, set display.rotated = {str(not oled.rotated).lower()}. "
        f"Dark? {wires}"
    )
    if oled.bus == "i2c":
        wires += (
            f" Try display.address = 0x{oled.address ^ 1:02X}."
            " Some 2.42-inch boards answer only with diode D2 bridged."
        )
    return DisplayCheck(display, fix, f"{wires} If the bus is off, {_REINSTALL}.")


def _turn_checks(wiring: Wiring, panel: Panel) -> Iterator[Check]:
    """− and + stand in for the dial, so a box needs only one or the other."""
    for direction, way, button in ((1, "right", Button.PLUS), (-1, "left", Button.MINUS)):
        pin = getattr(wiring.buttons, button)
        fix_for = partial(_turn_fix, wiring, panel, button)
        tap = f"Tap {'+' if direction > 0 else '−'} {CLICKS} times"
        if wiring.dial.a == "none":
            yield TurnCheck(button.name, f"{tap}, then wait.", direction, fix_for)
        else:
            instead = "" if pin == "none" else f" No dial? {tap}."
            prompt = f"Turn it {CLICKS} clicks to the {way}, then wait.{instead}"
            yield TurnCheck(f"Dial {way}", prompt, direction, fix_for)


def _turn_fix(wiring: Wiring, panel: Panel, button: Button, counted: int) -> str:
    pin, dial = getattr(wiring.buttons, button), wiring.dial
    if button in panel.held():
        return f"{button.name} is stuck down. {_stuck(pin)}"
    if dial.a == "none":
        if counted < 0:
            return f"Swap the wires to {_wires(wiring, 'buttons.minus', 'buttons.plus')}."
        return f"Check its wires to {describe(pin)} and ground."
    if counted < 0:
        return f"Swap the wires to {_wires(wiring, 'dial')}."
    if detent := _better_detent(dial, counted):
        return f'Set dial.detent = "{detent}".'
    instead = "" if pin == "none" else f" A {button.name} button goes to {describe(pin)}."
    return f"Check its ground, and {_wires(wiring, 'dial')}.{instead}"


def _better_detent(dial: Dial, counted: int) -> str | None:
    return {("full", CLICKS // 2): "half", ("half", CLICKS * 2): "full"}.get((dial.detent, counted))


def _reader_fix(wiring: Wiring) -> str:
    if not pins.uses_uart(wiring):
        return "Check its lead, reader.port and reader.protocol. A scanner must be in serial mode."
    fix = f"Check its power, and that its TX goes to {describe(15)}."
    if wiring.reader.protocol == "pn532":
        fix += f" Its RX goes to {describe(14)}, and its switches must be set to HSU."
    return f"{fix} If the UART is off, {_REINSTALL}."


def _wires(wiring: Wiring, *prefixes: str) -> str:
    uses = pins.pin_uses(wiring).items()
    return ", ".join(f"{use} on {describe(pin)}" for pin, use in uses if use.startswith(prefixes))


def _stuck(pin: int) -> str:
    return f"Use its COM and NO terminals, and look for a short from {describe(pin)} to ground."


def _if_not_fitted(setting: str) -> str:
    return f' If there is none, set {setting} = "none".'
