from itertools import count

import pytest
from msgspec.structs import replace

from tablebox.screens.paint import picture
from tablebox.selftest.checks import Question
from tablebox.selftest.page import open_selftest
from tablebox.selftest.pattern import Border
from tablebox.selftest.terminal import run_selftest
from tablebox_hardware.devices import Button
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.wiring import Buttons, Dial, Oled, SerialReader, Signals, Wiring
from tests.cli import tablebox
from tests.table import USUAL, WITH_SCANNER, Table

MINIMAL = Wiring(buttons=Buttons(fire="none"), signals=Signals(lamps=(), buzzer="none"))


class Bench(Table):
    def start(self):
        self.test = open_selftest(self.daemon)
        self.wait(1)

    def idle(self, seconds):
        self.now += seconds
        self.daemon.submit(lambda _: self.test.tick())
        self.daemon.step()

    def do_as_asked(self):
        part = self.test.check.part
        if isinstance(self.test.check, Question):
            self.press("draw")
        elif part.lower() in list(Button) and part not in ("PLUS", "MINUS"):
            self.press(part.lower())
        elif part == "Reader":
            self.board.reader.tap("0A0B0C0D")
            while not self.test.finished:
                self.daemon.step(wait=True)
        else:
            for _ in range(4):
                self.turn(1 if part in ("Dial right", "PLUS") else -1)
                self.wait(0.1)
            self.idle(2)

    def reach(self, part=None):
        while not self.test.finished and self.test.check.part != part:
            assert len(self.screen.lines) <= (6 if isinstance(self.screen, Border) else 4)
            self.do_as_asked()

    @property
    def failures(self):
        return {found.part: found.detail for found in self.test.findings if not found.passed}


@pytest.fixture
def bench(request, tmp_path):
    with Bench(tmp_path, wiring=getattr(request, "param", USUAL)) as bench:
        yield bench


@pytest.mark.parametrize(
    ("bench", "checks"),
    [(WITH_SCANNER, 13), (MINIMAL, 7), (Wiring(dial=Dial(a="none", b="none")), 12)],
    indirect=["bench"],
)
def test_a_sound_box_passes_and_its_game_is_untouched(bench, checks):
    bench.press("draw")
    game, lamps = bench.game, bench.board.lamps()
    bench.start()
    bench.reach()
    assert bench.screen.lines[0] == f"All {checks} checks passed."
    assert (bench.game, bench.board.lamps()) == (game, lamps)


def test_it_ends_by_itself_when_nothing_works(bench):
    bench.board.chip.unplug()
    bench.start()
    bench.daemon.display.flush()
    for _ in range(12):
        bench.idle(20)
    assert bench.test.finished
    pins = {"Display": 3, "DRAW": 29, "HE": 31, "FIRE": 36, "BACK": 37, "OK": 7, "Dial left": 11}
    for part, pin in (pins | {"Lamp 3": 35, "Buzzer": 12}).items():
        assert f"(physical pin {pin})" in bench.failures[part]
    assert "No display answers" in bench.failures["Display"]


@pytest.mark.parametrize("part", ["Display", "HE"], ids=["from before", "when pressed"])
def test_a_stuck_button_is_named_and_spoils_no_other_check(bench, part):
    if part == "Display":
        bench.down("he")
    bench.start()
    bench.reach("HE")
    bench.down("he")
    bench.idle(10)
    bench.reach()
    assert list(bench.failures) == ["HE"]
    assert "stuck down" in bench.failures["HE"]
    assert bench.screen.lines[1].startswith("FAIL HE")


def test_the_results_can_be_read_without_the_dial(bench):
    bench.start()
    bench.reach("Dial right")
    bench.idle(10)
    bench.idle(10)
    bench.reach()
    first, seen = bench.screen, set()
    while not seen or bench.screen != first:
        seen.update(bench.screen.lines)
        bench.press("draw")
    assert seen == set(bench.box.page.lines) > set(first.lines)


def test_swapped_buttons_are_noticed(bench):
    bench.start()
    bench.reach("DRAW")
    bench.press("he")
    bench.idle(10)
    assert "HE came instead" in bench.failures["DRAW"]


@pytest.mark.parametrize(
    ("bench", "steps", "fix"),
    [
        (USUAL, -4, "Swap the wires to dial.a on GPIO 17 (physical pin 11), dial.b"),
        (USUAL, 2, 'dial.detent = "half"'),
        (Wiring(dial=Dial(detent="half")), 8, 'dial.detent = "full"'),
    ],
    indirect=["bench"],
)
def test_a_wrong_dial_gets_its_own_fix(bench, steps, fix):
    bench.start()
    bench.reach("Dial right")
    bench.turn(steps)
    bench.idle(2)
    assert fix in bench.failures["Dial right"]


def test_each_lamp_is_lit_alone_and_leaving_gives_them_back(bench):
    bench.press("draw")
    lamps = bench.board.lamps()
    bench.start()
    for lamp in range(3):
        bench.reach(f"Lamp {lamp + 1}")
        assert bench.board.lamps() == tuple(other == lamp for other in range(3))
    bench.press("back", held=1)
    assert not bench.test.is_open
    while bench.board.lamps() != lamps:
        bench.daemon.step(wait=True)


@pytest.mark.parametrize("bench", [Wiring(reader=SerialReader(protocol="rdm6300"))], indirect=True)
def test_a_silent_reader_gets_its_pin(bench):
    bench.start()
    bench.reach("Reader")
    bench.idle(20)
    assert "(physical pin 10)" in bench.failures["Reader"]


@pytest.mark.parametrize("named", ["ssd1309", "sh1106"])
@pytest.mark.parametrize("fitted", ["ssd1309", "sh1106"])
def test_the_border_is_whole_only_on_the_right_chip(named, fitted):
    wiring = Wiring(display=Oled(chip=named))
    board = EmulatedBoard(wiring, fitted=replace(wiring.display, chip=fitted))
    display = board.open_display(wiring)
    display.show(picture(Border(())), 128)
    display.flush()
    seen = board.chip.image()
    display.close()
    sides = [seen.getpixel((x, y)) for x in (0, 127) for y in range(64)]
    assert all(sides) == (named == fitted)


def test_a_terminal_is_enough_when_the_display_is_dead(capsys):
    board = EmulatedBoard(USUAL)
    board.chip.unplug()
    typed = ["\n"] * 7 + ["y\n", "what?\n", "N\n", "yes\n", "\n"]
    assert not run_selftest(board, USUAL, typed, clock=lambda: 0.0)
    said = capsys.readouterr().out
    assert "FAIL Display: No display answers at I2C address 0x3C." in said
    assert "DRAW: Tap DRAW." in said
    assert all(line in said for line in ("ok Lamp 1", "FAIL Lamp 2: You said no.", "ok Lamp 3"))
    assert said.endswith("10 of 12 checks failed.\n")


def test_with_no_keyboard_either_it_still_ends(capsys):
    assert not run_selftest(EmulatedBoard(MINIMAL), MINIMAL, [], clock=count(step=30).__next__)
    assert capsys.readouterr().out.endswith("7 of 7 checks failed.\n")


def test_off_a_pi_it_says_so(mocker, tmp_path):
    mocker.patch("tablebox_hardware.pi.DEVICES", tmp_path)
    result = tablebox("selftest")
    assert (result.exit_code, "no Raspberry Pi GPIO" in result.output) == (1, True)
