import atexit
import subprocess
import sys
import threading
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from luma.oled import device
from PIL import Image

from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.oled.driver import TRUST_SECONDS, OledDriver
from tablebox_hardware.oled.windows import changed_runs, merge, pack
from tablebox_hardware.wiring import Oled, Wiring
from tests.hardware.support import FakeClock, picture, shows
from tests.waiting import eventually

CHIPS = ["ssd1306", "ssd1309", "sh1106"]
FIRST, SECOND = picture((3, 5, 40, 20)), picture((70, 30, 50, 30), (0, 0, 2, 2))
BOXES = st.tuples(st.integers(0, 127), st.integers(0, 63), st.integers(1, 128), st.integers(1, 64))


def noise(seed, size=(128, 64)):
    return Image.frombytes("1", size, Random(seed).randbytes(1024))


@pytest.fixture(
    scope="module",
    params=[Oled(chip=c, bus=b, rotated=r) for c in CHIPS for b in ("i2c", "spi") for r in (0, 1)],
    ids=lambda oled: f"{oled.chip}-{oled.bus}-{180 * oled.rotated}",
)
def any_oled(request):
    return request.param


@pytest.fixture
def box(opened, clock, pi_path):
    def build(**options):
        wiring = Wiring(display=Oled(**options))
        board = EmulatedBoard(wiring, pi_path)
        return board, opened(board.open_display(wiring, clock))

    return build


def show(display, frame, brightness=200):
    display.show(frame, brightness)
    display.flush()


@settings(max_examples=12)
@given(st.lists(st.lists(BOXES, max_size=5), min_size=2, max_size=6), st.integers(0, 999))
def test_partial_updates_leave_the_ram_equal_to_the_frame(any_oled, pi_path, edits, seed):
    board = EmulatedBoard(Wiring(display=any_oled), pi_path)
    driver = OledDriver(any_oled, board.open_link(any_oled), FakeClock())
    frame = noise(seed)
    for boxes in edits:
        for x, y, width, height in boxes:
            frame.paste(noise(seed + x, (width, height)), (x, y))
            frame.putpixel((width - 1, height - 1), 255 * (x % 2))
        driver.show(frame, 99)
        assert shows(board, frame)


@pytest.mark.filterwarnings("ignore:.*getdata")
def test_the_emulated_chip_shows_what_stock_luma_draws(any_oled, pi_path, mocker):
    mocker.patch.object(atexit, "register")
    board = EmulatedBoard(Wiring(display=any_oled), pi_path)
    luma = getattr(device, any_oled.chip)(board.open_link(any_oled), rotate=2 * any_oled.rotated)
    luma.display(noise(1))
    luma.contrast(42)
    assert shows(board, noise(1))
    assert board.chip.contrast == 42


@pytest.mark.parametrize(("named", "fitted"), [("ssd1306", "sh1106"), ("sh1106", "ssd1306")])
def test_the_wrong_chip_shows_a_wrong_picture(opened, named, fitted):
    wiring = Wiring(display=Oled(chip=named))
    board = EmulatedBoard(wiring, fitted=Oled(chip=fitted))
    show(opened(board.open_display(wiring)), FIRST)
    assert board.chip.on
    assert not shows(board, FIRST)


@pytest.mark.parametrize(
    ("boxes", "windows"),
    [
        ([(10, 8, 60, 16)], [(10, 1, 70, 3)]),
        ([(0, 0, 5, 8), (15, 0, 5, 8)], [(0, 0, 20, 1)]),
        ([(0, 0, 5, 8), (16, 0, 5, 8)], [(0, 0, 5, 1), (16, 0, 21, 1)]),
        ([(0, 0, 100, 8), (0, 8, 5, 8)], [(0, 0, 100, 1), (0, 1, 5, 2)]),
        ([(0, 0, 25, 8), (37, 0, 23, 8), (0, 8, 60, 8)], [(0, 0, 60, 2)]),
        ([(0, 16, 60, 16), (100, 16, 20, 32)], [(0, 2, 60, 4), (100, 2, 120, 6)]),
    ],
)
def test_windows_merge_only_where_that_saves_bytes(boxes, windows):
    runs = changed_runs(pack(picture(), False), pack(picture(*boxes), False), 10)
    assert sorted(merge(runs, 10)) == windows


def test_only_changes_reach_the_wire(box):
    board, display = box()
    show(display, picture())
    before = board.chip.wire_bytes
    show(display, picture((8, 8, 20, 32)))
    show(display, picture((8, 8, 20, 32)))
    window, pixels, status = 10, 80, 4
    assert board.chip.wire_bytes - before == window + pixels + status


def test_brightness_and_switching_off(box):
    board, display = box()
    show(display, FIRST)
    show(display, FIRST, 3)
    assert board.chip.contrast == 3
    show(display, SECOND, 0)
    assert not board.chip.on
    show(display, SECOND)
    assert shows(board, SECOND)
    display.close()
    assert not board.chip.on


def test_the_latest_frame_wins_while_the_bus_is_slow(box):
    board, display = box()
    show(display, picture())
    busy, free, seen = threading.Event(), threading.Event(), []
    board.watch(lambda: (seen.append(board.chip.image().getbbox()), busy.set(), free.wait()))
    display.show(picture((0, 0, 1, 1)), 200)
    busy.wait()
    for width in range(2, 10):
        display.show(picture((0, 0, width, 1)), 200)
    free.set()
    display.flush()
    assert seen == [(0, 0, 1, 1), (0, 0, 9, 1)]


def test_a_missing_display_comes_back_by_itself(box):
    board, display = box()
    for frame in (FIRST, SECOND):  # at the start, then in play
        board.chip.unplug()
        show(display, frame)
        assert display.fault() == "No display answers at I2C address 0x3C."
        board.chip.plug()
        eventually(lambda: display.fault() is None)
        assert shows(board, frame)


@pytest.mark.parametrize("bus", ["i2c", "spi"])
@pytest.mark.parametrize("chip", ["ssd1309", "sh1106"])
def test_a_frame_cut_at_any_byte_is_repaired_without_leaking_hooks(box, mocker, chip, bus):
    mocker.patch("tablebox_hardware.oled.writer.RETRY_SECONDS", 0.001)
    board, display = box(chip=chip, bus=bus)
    show(display, FIRST)
    register = mocker.spy(atexit, "register")
    for cut in [*range(12), 500]:
        board.chip.fail_after(cut)
        show(display, noise(cut))
        eventually(lambda: display.fault() is None)
        assert shows(board, noise(cut))
    register.assert_not_called()


@pytest.mark.parametrize(("bus", "idle"), [("i2c", 0), ("spi", TRUST_SECONDS + 1)])
def test_power_lost_while_idle_is_repaired_with_the_next_frame(box, clock, bus, idle):
    board, display = box(bus=bus)
    show(display, FIRST)
    board.chip.plug()
    clock.now += idle
    show(display, SECOND)
    assert shows(board, SECOND)


def run_python(code):
    preamble = (
        "import sys, time\nfrom PIL import Image\nfrom tablebox_hardware.wiring import *\n"
        "def first_frame(board, wiring):\n"
        "    display = board.open_display(wiring)\n"
        "    display.show(Image.new('1', (128, 64)), 9); display.flush()\n"
        "    assert board.chip.on, display.fault()\n"
    )
    return subprocess.run([sys.executable, "-c", preamble + code], capture_output=True, text=True)


def test_the_first_i2c_frame_does_not_wait_for_gpiozero(pi_path):
    result = run_python(
        "import tablebox_hardware.pi\nfrom tablebox_hardware.emulated import EmulatedBoard\n"
        f"first_frame(EmulatedBoard(Wiring(), {pi_path}), Wiring())\n"
        "print('gpiozero' in sys.modules)"
    )
    assert result.stdout == "False\n", result.stderr


def test_the_emulation_needs_nothing_that_windows_lacks():
    result = run_python(
        "sys.modules |= dict.fromkeys(['fcntl', 'termios', 'pty', 'smbus2', 'spidev'])\n"
        "from tablebox_hardware.emulated import EmulatedBoard\n"
        "wiring = Wiring(display=Oled(bus='spi'), reader=SerialReader(protocol='pn532'))\n"
        "board = EmulatedBoard(wiring); first_frame(board, wiring)\n"
        "panel = board.open_panel(wiring, print, time.monotonic); board.turn(1)\n"
        "print(board.open_reader(wiring, print, time.monotonic).fault())"
    )
    assert result.stdout == "Turn(steps=1)\nNone\n", result.stderr
