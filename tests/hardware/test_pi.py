import sys
from types import ModuleType

import pytest
from gpiozero.pins.mock import MockFactory

from tablebox_hardware import pi
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.wiring import Wiring
from tests.hardware.support import picture


@pytest.fixture
def machine(tmp_path, mocker):
    """Give the machine GPIO chips with these labels."""
    mocker.patch.object(pi, "DEVICES", tmp_path)
    mocker.patch.dict(sys.modules)
    pi._lgpio.cache_clear()

    def fit(labels):
        for number in labels:
            (tmp_path / f"gpiochip{number}").touch()
        lgpio = sys.modules["lgpio"] = mocker.Mock(error=OSError)
        lgpio.gpiochip_open = lambda number: number
        lgpio.gpio_get_chip_info = lambda handle: [0, 54, "gpiochip", labels[handle]]
        return lgpio

    yield fit
    pi._lgpio.cache_clear()


@pytest.mark.parametrize("labels", [{}, {0: "INT34C5:00"}])
def test_a_machine_without_the_header_gets_one_message(machine, clock, labels):
    machine(labels)
    with pytest.raises(HardwareError, match="no Raspberry Pi GPIO"):
        pi.Pi.require_gpio()
    with pytest.raises(HardwareError, match="no Raspberry Pi GPIO"):
        pi.Pi().open_panel(Wiring(), print, clock)


@pytest.mark.parametrize("module", [None, ModuleType("lgpio")], ids=["absent", "empty"])
def test_a_missing_lgpio_is_explained(machine, module):
    machine({0: "pinctrl-bcm2711"})
    sys.modules["lgpio"] = module
    with pytest.raises(HardwareError, match="lgpio library is missing"):
        pi.Pi.require_gpio()


def test_a_user_outside_the_gpio_group_is_told(machine, mocker):
    machine({0: "pinctrl-bcm2711"})
    mocker.patch("os.access", return_value=False)
    with pytest.raises(HardwareError, match="gpio group"):
        pi.Pi.require_gpio()


def test_the_chip_is_chosen_by_label_and_its_thread_is_watched(machine, mocker, opened, clock):
    lgpio = machine({0: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"})
    factory = mocker.patch("gpiozero.pins.lgpio.LGPIOFactory", return_value=MockFactory())
    panel = opened(pi.Pi().open_panel(Wiring(), print, clock))
    factory.assert_called_once_with(chip=15)
    lgpio._notify_thread.is_alive.side_effect = [True, False]
    assert [panel.alive(), panel.alive()] == [True, False]


@pytest.mark.parametrize(
    ("error", "message"),
    [(FileNotFoundError(2, ""), "switched off"), (PermissionError(13, ""), "i2c group")],
)
def test_an_unusable_bus_is_a_fault_not_a_crash(linux, mocker, opened, error, message):
    mocker.patch("smbus2.SMBus", side_effect=error)
    display = opened(pi.Pi().open_display(Wiring()))
    display.show(picture(), 1)
    display.flush()
    assert message in display.fault()
