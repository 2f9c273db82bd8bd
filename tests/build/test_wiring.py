import pytest
import yaml
from click.testing import CliRunner
from gpiozero.pins.mock import MockFactory
from PIL import Image

from tablebox_hardware.pins import pin_uses
from tablebox_hardware.wiring import Buttons, Dial, Oled, SerialReader, Signals, Wiring
from tools.hardware.__main__ import main
from tools.hardware.diagram import sheets
from tools.hardware.generated import WIRING, standard_sheets

PI = "Raspberry Pi"
WIRINGS = {
    "default": Wiring(),
    "spi": Wiring(display=Oled(bus="spi", dc=20, reset=21)),
    "spi without reset": Wiring(display=Oled(bus="spi", reset="none")),
    "minimal": Wiring(
        buttons=Buttons(fire="none", minus="none", plus="none"),
        signals=Signals(lamps=(), buzzer="none"),
    ),
    "no dial": Wiring(dial=Dial(a="none", b="none")),
} | {
    protocol: Wiring(reader=SerialReader(protocol=protocol))
    for protocol in ["rdm6300", "id12", "pn532", "lines"]
}
HEADER = MockFactory().board_info.headers["J8"].pins


def wires(wiring):
    """Every wire on every sheet, as (box, pin, box, pin)."""
    found = set()
    for source in sheets(wiring).values():
        for left, _, right in yaml.safe_load(source)["connections"]:
            ((a, a_pins),), ((b, b_pins),) = left.items(), right.items()
            found |= {(a, x, b, y) for x, y in zip(a_pins, b_pins, strict=True)}
    return found


def test_the_committed_diagrams_follow_the_pin_map():
    committed = {path.stem: path.read_text("utf-8") for path in WIRING.glob("*.yml")}
    assert committed == standard_sheets(), "run make hardware"


def test_moving_a_pin_moves_its_wire():
    moved = Wiring(buttons=Buttons(draw=21))
    assert wires(Wiring()) - wires(moved) == {(PI, 29, "Buttons", "DRAW")}
    assert wires(moved) - wires(Wiring()) == {(PI, 40, "Buttons", "DRAW")}


@pytest.mark.parametrize("wiring", WIRINGS.values(), ids=WIRINGS)
def test_each_pin_that_the_code_uses_has_one_wire(wiring):
    names = [HEADER[pin].name for box, pin, *_ in wires(wiring) if box == PI]
    drawn = sorted(int(name[4:]) for name in names if name.startswith("GPIO"))
    idle = {"SPI CE1", "SPI MISO"} | (set() if wiring.reader.protocol == "pn532" else {"UART TX"})
    assert drawn == sorted(pin for pin, use in pin_uses(wiring).items() if use not in idle)


@pytest.mark.parametrize("wiring", WIRINGS.values(), ids=WIRINGS)
def test_the_headers_labels_agree_with_gpiozeros_drawing_of_the_board(wiring):
    for source in sheets(wiring).values():
        header = yaml.safe_load(source)["connectors"][PI]
        labels = [{"3.3 V": "3V3", "5 V": "5V"}.get(name, name) for name in header["pinlabels"]]
        assert labels == [HEADER[pin].name for pin in header["pins"]]


def test_each_lamp_is_switched_by_the_output_that_faces_its_input():
    assert wires(Wiring()) >= {
        (PI, 32, "ULN2003A", 1),
        ("ULN2003A", 16, "Lamps and buzzer", "− of Lamp 1"),
        (PI, 12, "ULN2003A", 4),
        ("ULN2003A", 13, "Lamps and buzzer", "− of Buzzer"),
        (PI, 34, "ULN2003A", 8),
    }


@pytest.mark.parametrize("protocol", ["rdm6300", "id12", "lines"])
def test_a_five_volt_reader_reaches_the_pi_only_through_the_divider(protocol):
    drawn = wires(WIRINGS[protocol])
    assert {left for left, _, right, _ in drawn if right == "Reader"} == {"Divider"}
    assert (PI, 10, "Divider", "Where the two meet") in drawn
    assert (PI, 6, "Divider", "Free end of 2 kΩ") in drawn


def test_a_pn532_has_three_volts_and_crossed_data_wires():
    assert wires(WIRINGS["pn532"]) >= {
        (PI, 17, "Reader", "VCC"),
        (PI, 10, "Reader", "TXD"),
        (PI, 8, "Reader", "RXD"),
    }


def test_parts_that_need_no_wires_have_no_sheet():
    assert set(sheets(WIRINGS["minimal"])) == {"controls", "display"}
    usb = Wiring(reader=SerialReader(protocol="lines", port="/dev/ttyUSB0"))
    assert "reader" not in sheets(usb)


def draw(tmp_path, settings):
    path = tmp_path / "mine.toml"
    path.write_text(settings)
    return CliRunner().invoke(main, ["wiring", str(path), str(tmp_path / "out")])


def test_a_builder_can_draw_their_own_settings(tmp_path, program):
    program("dot")
    result = draw(tmp_path, '[display]\nbus = "spi"\n[reader]\nprotocol = "id12"\n')
    assert result.exit_code == 0
    pictures = {path.stem: Image.open(path) for path in (tmp_path / "out").iterdir()}
    assert set(pictures) == {"controls", "display", "signals", "reader"}
    assert all(picture.width > 500 for picture in pictures.values())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[buttons]\ndraw = 6", "used twice"),
        ("[buttons]\ndraw = 99", "draw"),
        ("[butons]\ndraw = 21", "butons"),
        ("[signals]\nlamps = [12, 13, 19, 20, 21, 24, 25]", "7 lamps and buzzers at most"),
    ],
)
def test_settings_that_cannot_be_wired_get_a_message(tmp_path, settings, message):
    result = draw(tmp_path, settings)
    assert result.exit_code == 1
    assert message in result.output
    assert not (tmp_path / "out").exists()
