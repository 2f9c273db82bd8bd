"""The wiring diagram for a pin map, one sheet for each group of parts."""

from itertools import cycle

from tablebox_hardware.pins import physical, pin_uses, uses_uart
from tablebox_hardware.wiring import Wiring
from tools.hardware.harness import Box, Harness, Terminal, Wire, source

PI = "Raspberry Pi"
DRIVER = "ULN2003A"
DRIVER_CHANNELS = 7
SUPPLY_PINS = {1: "3.3 V", 17: "3.3 V", 2: "5 V", 4: "5 V"}
SUPPLY_PINS |= dict.fromkeys((6, 9, 14, 34, 39), "GND")
SUPPLY_COLOURS = {"3.3 V": "OG", "5 V": "RD", "GND": "BK"}
SIGNAL_COLOURS = ("GN", "YE", "BU", "VT", "GY", "BN", "TQ")

READERS = {
    "rdm6300": ("RDM6300", "TX", "Plug the coil into ANT1 and ANT2."),
    "id12": ("ID-12LA or ID-20LA", "D0", "Join RES to 5 V, and the format pin to GND."),
    "lines": ("Serial barcode or tag reader", "TX", None),
}


class Sheet:
    """Collects wires that start at the Pi's header, and those that follow on."""

    def __init__(self, wiring: Wiring) -> None:
        self._gpios = {use: gpio for gpio, use in pin_uses(wiring).items()}
        self._header = dict(SUPPLY_PINS)
        self._colours = cycle(SIGNAL_COLOURS)
        self.harness = Harness([Box(PI, "Physical pin numbers", labels=self._header)], [])

    def add(self, box: Box) -> None:
        self.harness.boxes.append(box)

    def join(self, left: Terminal, right: Terminal, colour: str) -> None:
        self.harness.wires.append(Wire(left, right, colour))

    def supply(self, header_pin: int, to: Terminal) -> None:
        self.join((PI, header_pin), to, SUPPLY_COLOURS[SUPPLY_PINS[header_pin]])

    def signal(self, use: str, to: Terminal) -> str:
        """Run a wire from the GPIO pin that has this use, and give its colour."""
        gpio = self._gpios[use]
        self._header[physical(gpio)] = f"GPIO{gpio}"
        colour = next(self._colours)
        self.join((PI, physical(gpio)), to, colour)
        return colour

    def signals(self, box: str, uses: dict[str, str]) -> None:
        """Wire each of a box's terminals whose use has been given a pin."""
        for terminal, use in uses.items():
            if use in self._gpios:
                self.signal(use, (box, terminal))


def sheets(wiring: Wiring) -> dict[str, str]:
    """WireViz sources by name. Parts that are not fitted have no sheet."""
    drawn = {}
    for fill in (controls, display, signals, reader):
        fill(sheet := Sheet(wiring), wiring)
        if sheet.harness.wires:
            drawn[fill.__name__] = source(sheet.harness)
    return drawn


def controls(sheet: Sheet, wiring: Wiring) -> None:
    has_dial = wiring.dial.a != "none"
    note = "A button has two terminals, either way round.\nWire only the buttons that you have."
    sheet.add(Box("Buttons", "Normally open", note))
    names = ["DRAW", "HE", "FIRE", "BACK", "Minus", "Plus", *([] if has_dial else ["OK"])]
    sheet.signals("Buttons", {name: f"buttons.{name.lower()}" for name in names})
    sheet.supply(39, ("Buttons", "Other terminal of each"))
    if has_dial:
        sheet.add(Box("Dial", "KY-040 encoder", "Never power it from 5 V."))
        sheet.signals("Dial", {"CLK (A)": "dial.a", "DT (B)": "dial.b", "SW (OK)": "buttons.ok"})
        sheet.supply(17, ("Dial", "+"))
        sheet.supply(14, ("Dial", "GND"))


def display(sheet: Sheet, wiring: Wiring) -> None:
    oled = wiring.display
    floating_reset = oled.bus == "spi" and oled.reset == "none"
    note = "Join RES to VCC." if floating_reset else "Boards order their pins differently."
    sheet.add(Box("Display", f"{oled.chip}, {oled.bus}".upper(), note))
    sheet.supply(9, ("Display", "GND"))
    sheet.supply(1, ("Display", "VCC"))
    if oled.bus == "i2c":
        sheet.signals("Display", {"SCL": "I2C SCL", "SDA": "I2C SDA"})
    else:
        sheet.signals("Display", {"SCK": "SPI SCLK", "SDA or DIN": "SPI MOSI"})
        sheet.signals("Display", {"RES": "display.reset", "DC": "display.dc", "CS": "SPI CE0"})


def signals(sheet: Sheet, wiring: Wiring) -> None:
    loads = {f"Lamp {n + 1}": f"signals.lamps[{n}]" for n in range(len(wiring.signals.lamps))}
    if wiring.signals.buzzer != "none":
        loads["Buzzer"] = "signals.buzzer"
    if not loads:
        return
    if len(loads) > DRIVER_CHANNELS:
        raise ValueError(f"One {DRIVER} drives {DRIVER_CHANNELS} lamps and buzzers at most.")
    # Each output faces its input across the chip.
    labels = {8: "GND", 9: "COM"}
    for channel in range(1, DRIVER_CHANNELS + 1):
        labels |= {channel: f"IN{channel}", 17 - channel: f"OUT{channel}"}
    sheet.add(Box(DRIVER, "Transistor driver", "Notch up, pin 1 is top left.", labels))
    box = "Lamps and buzzer"
    sheet.add(Box(box, "5 V types", "A bare LED needs 220 Ω in series."))
    colours = [sheet.signal(use, (DRIVER, n)) for n, use in enumerate(loads.values(), 1)]
    sheet.supply(34, (DRIVER, 8))
    sheet.supply(2, (DRIVER, 9))
    sheet.join((DRIVER, 9), (box, "+ of each"), SUPPLY_COLOURS["5 V"])
    for channel, (name, colour) in enumerate(zip(loads, colours, strict=True), 1):
        sheet.join((DRIVER, 17 - channel), (box, f"− of {name}"), colour)


def reader(sheet: Sheet, wiring: Wiring) -> None:
    protocol = wiring.reader.protocol
    if not uses_uart(wiring):
        return
    if protocol == "pn532":
        note = "Set its switches to HSU.\nPin 17 also feeds the dial: splice the two."
        sheet.add(Box("Reader", "PN532", note))
        sheet.supply(6, ("Reader", "GND"))
        sheet.supply(17, ("Reader", "VCC"))
        sheet.signals("Reader", {"TXD": "UART RX", "RXD": "UART TX"})
        return
    kind, output, hint = READERS[protocol]
    sheet.add(Box("Divider", "1 kΩ and 2 kΩ in series", "Brings 5 V down to 3.3 V."))
    sheet.add(Box("Reader", kind, hint))
    sheet.supply(4, ("Divider", "5 V, passed through"))
    sheet.join(("Divider", "5 V, passed through"), ("Reader", "5 V"), SUPPLY_COLOURS["5 V"])
    sheet.join(("Divider", "Free end of 1 kΩ"), ("Reader", output), "YE")
    sheet.signal("UART RX", ("Divider", "Where the two meet"))
    sheet.supply(6, ("Divider", "Free end of 2 kΩ"))
    sheet.join(("Divider", "Free end of 2 kΩ"), ("Reader", "GND"), SUPPLY_COLOURS["GND"])
