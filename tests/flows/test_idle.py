"""The screen while the players move their units."""

from tablebox.idle import BLANK_AFTER, DIM_AFTER
from tests.table import Table


def test_an_idle_screen_dims_and_shifts_and_still_takes_a_press(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw")
        bright, pictures = table.pixels() and table.board.chip.contrast, set()
        for _ in range(3):
            pictures.add(table.pixels().tobytes())
            table.wait(DIM_AFTER)
        assert len(pictures) == 3
        assert 0 < table.board.chip.contrast < bright
        table.press("draw")
        assert table.screen.number == "#2"
        assert table.board.chip.contrast == bright


def test_after_half_an_hour_it_blanks_and_a_press_only_wakes_it(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw")
        table.wait(BLANK_AFTER)
        assert table.pixels().getbbox() is None
        table.press("draw")
        assert table.screen.number == "#1"
        table.press("draw")
        assert table.screen.number == "#2"


def test_nothing_is_sent_while_nothing_changes(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw")
        table.pixels()
        sent = table.board.chip.wire_bytes
        for _ in range(100):
            table.wait(1)
        table.pixels()
        assert table.board.chip.wire_bytes == sent


def test_a_notice_goes_by_itself(tmp_path):
    with Table(tmp_path) as table:
        table.press("back")
        assert table.screen.banner
        table.wait(5)
        assert not table.screen.banner
