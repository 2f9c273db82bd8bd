import pytest

from tablebox.install import boot
from tablebox_hardware.wiring import Oled, SerialReader, Wiring

CONFIG = "dtparam=audio=on\n#dtparam=spi=on\n[cm4]\notg_mode=1\n"
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait\n"
ON_THE_HEADER = Wiring(reader=SerialReader(protocol="pn532"))
ON_USB = Wiring(reader=SerialReader(protocol="lines", port="/dev/ttyUSB0"))
ON_THE_PL011 = Wiring(reader=SerialReader(protocol="pn532", port="/dev/ttyAMA0"))
SPI = Wiring(display=Oled(bus="spi"))
I2C = {"dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"}


def obeyed_by(model, config):
    """The lines that the firmware of this model would act on."""
    section, lines = "[all]", set()
    for line in filter(None, config.splitlines()):
        if line.startswith("["):
            section = line
        elif section in ("[all]", f"[{model}]") and not line.startswith("#"):
            lines.add(line)
    return lines


@pytest.mark.parametrize(
    ("wiring", "model", "added"),
    [
        (Wiring(), "pi02", I2C),
        (ON_USB, "pi5", I2C),
        (SPI, "pi4", {"dtparam=spi=on"}),
        (ON_THE_HEADER, "pi02", I2C | {"enable_uart=1"}),
        (ON_THE_HEADER, "pi5", I2C | {"enable_uart=1", "dtoverlay=uart0-pi5"}),
        (ON_THE_PL011, "pi4", I2C | {"enable_uart=1", "dtoverlay=disable-bt"}),
        (ON_THE_PL011, "pi5", I2C | {"enable_uart=1", "dtoverlay=uart0-pi5"}),
    ],
)
def test_each_model_gets_the_buses_that_the_wiring_needs(wiring, model, added):
    config = boot.config_for(wiring, CONFIG) + "added_later=1\n"
    assert obeyed_by(model, config) == added | {"dtparam=audio=on", "added_later=1"}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_new_settings_replace_our_lines_and_no_others(ending):
    edited = (boot.config_for(ON_THE_HEADER, CONFIG) + "\nmine=1\n").replace("\n", ending)
    config = boot.config_for(SPI, edited)
    assert obeyed_by("pi5", config) == {"dtparam=audio=on", "dtparam=spi=on", "mine=1"}
    assert boot.config_for(SPI, config) == config
    assert boot.config_without_tablebox(config) == f"{CONFIG}\nmine=1\n".replace("\n", ending)


def test_a_last_line_with_no_ending_stays_whole():
    assert "arm_boost=1" in obeyed_by("pi4", boot.config_for(SPI, "arm_boost=1"))


def test_the_console_leaves_only_for_a_reader_on_its_pins():
    assert boot.cmdline_for(ON_USB, CMDLINE) == CMDLINE
    assert boot.cmdline_for(ON_THE_HEADER, CMDLINE) == CMDLINE.partition(" ")[2]


def test_the_console_comes_back_without_undoing_later_changes():
    moved = boot.cmdline_for(ON_THE_HEADER, CMDLINE).replace("1234", "9999")
    assert boot.cmdline_with_console(moved, CMDLINE) == CMDLINE.replace("1234", "9999")
    assert boot.cmdline_with_console(CMDLINE, CMDLINE) == CMDLINE


@pytest.mark.parametrize(
    ("line", "loser"),
    [
        ("dtoverlay=w1-gpio", "(physical pin 7) from buttons.ok"),
        ("dtoverlay=w1-gpio,gpiopin=17", "(physical pin 11) from dial.a"),
        ("dtoverlay=gpio-shutdown", "(physical pin 5) from I2C SCL"),
        ("dtparam=i2s=on", "(physical pin 12) from signals.buzzer"),
    ],
)
def test_a_line_that_takes_our_pin_is_named(line, loser):
    assert any(line in clash and loser in clash for clash in boot.clashes(Wiring(), line))


@pytest.mark.parametrize("line", ["#dtoverlay=w1-gpio", "dtoverlay=gpio-shutdown,gpio_pin=21"])
def test_a_harmless_line_is_not(line):
    assert list(boot.clashes(Wiring(), line)) == []
