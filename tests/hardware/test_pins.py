import pytest
from gpiozero.pins.mock import MockFactory
from msgspec import convert

from tablebox_hardware.errors import HardwareError
from tablebox_hardware.pins import check, physical, pin_uses
from tablebox_hardware.wiring import Wiring

NO_ENCODER = {"a": "none", "b": "none"}


def test_physical_numbers_agree_with_gpiozero():
    factory = MockFactory()
    assert [physical(n) for n in range(28)] == [factory.pin(n).info.number for n in range(28)]


@pytest.mark.parametrize(
    ("settings", "pin", "use"),
    [
        ({}, 5, "buttons.draw"),
        ({}, 2, "I2C SDA"),
        ({"dial": NO_ENCODER}, 17, None),
        ({"buttons": {"draw": 24}}, 24, "buttons.draw"),
        ({"display": {"bus": "spi"}, "reader": {"protocol": "pn532"}}, 24, "display.dc"),
        ({"reader": {"protocol": "id12"}}, 15, "UART RX"),
        ({"reader": {"protocol": "id12", "port": "/dev/ttyUSB0"}}, 15, None),
    ],
)
def test_workable_wiring(settings, pin, use):
    wiring = convert(settings, Wiring)
    check(wiring)
    assert pin_uses(wiring).get(pin) == use


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"buttons": {"he": 5}}, r"GPIO 5 \(physical pin 29\).*buttons.draw and buttons.he"),
        ({"signals": {"lamps": [12, 12]}}, "used twice"),
        ({"buttons": {"he": 3}}, "buttons.he.*I2C SCL"),
        ({"buttons": {"he": 7}, "display": {"bus": "spi"}}, "SPI CE1"),
        ({"buttons": {"he": 25}, "display": {"bus": "spi"}}, "display.reset"),
        ({"buttons": {"he": 14}, "reader": {"protocol": "id12"}}, "UART TX"),
        ({"signals": {"buzzer": 0}}, "HAT EEPROM"),
        ({"dial": {"b": "none"}}, "both dial.a and dial.b"),
        ({"dial": NO_ENCODER, "buttons": {"plus": "none"}}, "no way to turn"),
    ],
)
def test_unworkable_wiring(settings, message):
    with pytest.raises(HardwareError, match=message):
        check(convert(settings, Wiring))
