"""What is wired to which pin: the settings file's shape. Pins are BCM numbers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pin = Annotated[int, Meta(ge=0, le=27)]
OptionalPin = Pin | Literal["none"]


class Section(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Buttons(Section, frozen=True):
    draw: Pin = 5
    he: Pin = 6
    fire: OptionalPin = 16
    back: Pin = 26
    minus: OptionalPin = 22
    plus: OptionalPin = 23
    ok: Pin = 4


class Dial(Section, frozen=True):
    a: OptionalPin = 17
    b: OptionalPin = 27
    detent: Literal["full", "half"] = "full"


class Signals(Section, frozen=True):
    lamps: tuple[Pin, ...] = (12, 13, 19)
    buzzer: OptionalPin = 18


class Oled(Section, frozen=True):
    chip: Literal["ssd1306", "ssd1309", "sh1106"] = "ssd1309"
    bus: Literal["i2c", "spi"] = "i2c"
    address: Literal[0x3C, 0x3D] = 0x3C
    rotated: bool = False
    dc: Pin = 24
    reset: OptionalPin = 25


class SerialReader(Section, frozen=True):
    protocol: Literal["none", "rdm6300", "id12", "pn532", "lines"] = "none"
    port: str = "/dev/serial0"
    baud: Annotated[int, Meta(ge=300, le=1_000_000)] | None = None


class Wiring(Section, frozen=True):
    buttons: Buttons = Buttons()
    dial: Dial = Dial()
    signals: Signals = Signals()
    display: Oled = Oled()
    reader: SerialReader = SerialReader()
