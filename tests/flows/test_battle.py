"""A battle through bouncing pins, checked on the pixels that the bus delivered."""

import pytest
from PIL import Image

from tablebox.screens.layouts import Headline, Landing, Listing
from tablebox.screens.lettering import HUGE, LARGE, write
from tablebox.screens.paint import RIGHT, Draw
from tablebox_hardware.wiring import Buttons, Dial, Oled, Signals, Wiring
from tests.table import Table

SEED = "1"
RED, BLACK, NOBODY = (True, False, False), (False, True, False), (False, False, False)
SECOND_TURN = (
    ("RED", "5", "card 5", RED),
    ("BLACK", "4", "card 4", BLACK),
    ("BLACK", "4", "card 5, run −1", BLACK),
    ("BLACK", "4", "card 6, run −2", BLACK),
    ("BLACK", "1", "card 4, run −3", BLACK),
    ("JOKER", "", "turn over, shuffled", NOBODY),
)


def big_fact(pixels):
    return pixels.crop((0, 8, 128, 32)).tobytes()


def lettered(name, figure=""):
    image = Image.new("1", (128, 64))
    write(Draw(image), 0, 31, name, LARGE)
    write(Draw(image), RIGHT - HUGE.width(figure), 32, figure, HUGE)
    return big_fact(image)


@pytest.mark.parametrize(
    "display",
    [Oled(), Oled(chip="sh1106", rotated=True), Oled(chip="ssd1306", bus="spi")],
    ids=lambda oled: oled.chip,
)
def test_a_battle(tmp_path, display):
    with Table(tmp_path, seed=SEED, wiring=Wiring(display=display)) as table:
        assert big_fact(table.pixels()) == lettered("READY")
        assert table.screen.reason == "Portable, damped"

        table.press(*["draw"] * 6)
        for number, (name, figure, reason, lamps) in enumerate(SECOND_TURN, start=7):
            table.press("draw")
            assert big_fact(table.pixels()) == lettered(name, figure)
            assert (table.screen.reason, table.screen.number) == (reason, f"#{number}")
            assert table.board.lamps() == lamps

        table.press("draw")
        acting = table.screen
        corner = f"{acting.headline.upper()} {acting.figure}"

        table.press("he")
        assert table.screen.rows == (
            ("Weapon", "grenade"),
            ("Rating", "veteran"),
            ("Shift", "+0, column 2"),
        )
        table.press("he")
        assert isinstance(table.screen, Landing)
        assert table.screen.corner == corner
        table.turn(3)
        table.press("he")
        assert isinstance(table.screen, Listing)
        assert [line[0] for line in table.screen.lines] == ["1", "2", "3", "4"]
        assert table.screen.corner == corner

        table.press("he")
        table.fill("Weapon", "mortar")
        table.fill("Rating", "trained")
        table.fill("Shift", "+5, column 8")
        table.press("he")
        assert (table.screen.distance, table.screen.measure) == ("15", "in")
        assert table.screen.lines == ("6 radii, mortar", "medium ring")
        table.turn(-1)
        table.press("he")
        assert table.screen.heading == "0 of 0 hit"

        table.press("fire", "fire")
        shot = table.screen
        assert isinstance(shot, Headline)
        assert shot.headline == ("Hit" if table.result.hit else "Miss")

        table.undo()
        assert table.screen.heading == "0 of 0 hit"
        assert table.screen.banner == f"Undone: {shot.headline}"
        table.press("back")
        assert table.screen == acting


def test_the_smallest_build_plays_with_three_buttons_for_a_dial(tmp_path):
    bare = Wiring(
        buttons=Buttons(fire="none"),
        dial=Dial(a="none", b="none"),
        signals=Signals(lamps=(), buzzer="none"),
    )
    with Table(tmp_path, wiring=bare) as table:
        table.press("draw", "he", "plus", "plus", "he", "plus", "plus", "minus", "he")
        assert (table.result.weapon, len(table.result.figures)) == ("mortar", 2)


def test_distances_follow_the_chosen_measure(tmp_path):
    with Table(tmp_path, seed=SEED) as table:
        table.menu("Settings")
        table.fill("Measure", "cm")
        table.press("draw", "he")
        table.fill("Shift", "+9, stops at 10")
        table.press("he")
        assert table.result.radii
        assert (table.screen.distance, table.screen.measure) == (str(4 * table.result.radii), "cm")
        assert table.screen.lines[1] == "shift stopped"


@pytest.mark.parametrize("sound", [True, False])
def test_the_buzzer_marks_only_the_end_of_a_turn(tmp_path, mocker, sound):
    with Table(tmp_path) as table:
        table.session.prefer(sound=sound)
        beep = mocker.spy(table.daemon.panel, "beep")
        while not table.result.turn_ends:
            beep.assert_not_called()
            table.press("draw")
        assert beep.call_count == sound


def test_the_dial_opens_the_history(tmp_path):
    with Table(tmp_path, seed=SEED) as table:
        table.press("draw", "draw")
        table.undo()
        table.turn(1)
        assert table.screen.lines == (
            "Undo",
            "#2 Black 4 (card 4)",
            " [undone]",
            "#1 Red 5 (card 5)",
        )
