"""Faults that similar products have shipped, each held off in every system that it applies to."""

import logging

import pytest

from tablebox.files.scenarios import named_scenario
from tablebox.screens.layouts import Landing
from tablebox.session import Session
from tablebox.typed.console import reply_to
from tablebox_hardware.devices import Button
from tests.table import WITH_SCANNER, Table

DRAWN = ("portable-damped", "alternating", "duel", "command", "dice-bag", "tea-break", "risus")
every_system = pytest.mark.parametrize("scenario", [*DRAWN, "wager"])


@every_system
def test_a_double_tap_draws_once(tmp_path, scenario):
    with Table(tmp_path, scenario) as table:
        for _ in range(2):
            table.down("draw")
            table.wait(0.05)
            table.up("draw")
            table.wait(0.05)
        assert (table.session.journal.seq, table.box.notice) == (1, None)


def test_a_leaning_elbow_draws_once(tmp_path):
    with Table(tmp_path) as table:
        table.down("draw")
        for _ in range(20):
            table.wait(0.5)
            table.board.release(Button.DRAW)
            table.wait(0.005)
            table.board.press(Button.DRAW)
        assert table.game.current.number == 1


def test_a_press_counts_before_any_time_has_passed(tmp_path):
    with Table(tmp_path) as table:
        table.down("draw")
        assert table.screen.number == "#1"


@pytest.mark.parametrize("scenario", DRAWN)
def test_undo_crosses_the_end_of_a_turn(tmp_path, scenario):
    with Table(tmp_path, scenario) as table:
        while not table.result.turn_ends:
            before = table.game
            table.press("draw")
        ending = table.result
        table.press("draw")
        following = table.result
        table.undo()
        table.undo()
        assert (table.game.activation, table.game.turn) == (before.activation, before.turn)
        table.press("draw")
        assert table.result == ending
        table.press("draw")
        assert table.result == following
        assert table.screen.number.startswith("seen before")


@pytest.mark.parametrize("scenario", DRAWN)
def test_buttons_tags_and_typing_agree(tmp_path, scenario):
    with (
        Table(tmp_path / "pins", scenario) as pins,
        Table(tmp_path / "tags", scenario, wiring=WITH_SCANNER) as tags,
        Session(tmp_path / "typed", named_scenario(scenario), "1") as typed,
    ):
        for buttons, lines in [(["draw"] * 9, ["draw"] * 9), (["he"] * 3, ["he", "blast 1"])] * 2:
            pins.press(*buttons)
            for button in buttons:
                tags.tap(f"TB:button:{button}")
            for line in lines:
                reply_to(line, typed)
            assert pins.game == tags.game == typed.game
        assert typed.game.current.number == 18


@every_system
def test_power_returns_between_scatter_and_blast(tmp_path, scenario):
    with Table(tmp_path, scenario) as table:
        table.press("fire", "fire", "he", "he")
        shown = table.screen
    with Table(tmp_path) as table:
        assert isinstance(shown, Landing)
        assert table.screen == shown
        table.press("he")
        assert len(table.result.figures) == 1


def test_between_scatter_and_blast_draw_only_reminds(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw", "he", "he")
        table.turn(2)
        game = table.game
        table.press("draw")
        assert table.game is game
        assert "press HE" in table.screen.banner
        assert table.screen.figures == 3
        table.press("back")
        assert table.screen.banner == "Blast cancelled"
        assert table.game.in_force == game.current


def test_a_pending_shuffle_is_said(tmp_path):
    with Table(tmp_path, "duel-jokers") as table:
        while not getattr(table.result, "shuffle_due", False):
            table.press("draw")
        assert "next Joker shuffles" in " ".join(table.screen.lines)


def test_a_short_bouncy_press_never_undoes_however_slow_the_loop(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw")
        table.down("back")
        table.now += 0.1
        table.board.release(Button.BACK, bounces=9)
        table.wait(5)
        assert table.game.current.number == 1
        assert table.screen.banner == "Hold BACK to undo."


def test_a_stuck_button_acts_once_and_blocks_no_other(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw", "draw")
        table.down("back")
        table.wait(30)
        table.down("plus")
        for _ in range(200):
            table.wait(0.1)
        table.press("draw", "draw", "draw")
        assert table.screen.number == "#3"


def test_the_dial_loses_no_steps_during_slow_frames(tmp_path):
    with Table(tmp_path) as table:
        table.menu("New game")
        table.press("ok")
        table.board.turn(200, bounces=3)
        table.wait(1)
        assert table.row == ("Red units", "210")


def test_one_exception_is_shown_and_logged_and_the_next_press_works(tmp_path, mocker, caplog):
    with Table(tmp_path) as table:
        broken = mocker.patch("tablebox.session.play", side_effect=ZeroDivisionError)
        table.press("draw")
        assert "ZeroDivisionError" in table.screen.banner
        assert [record.levelno for record in caplog.records] == [logging.ERROR]
        mocker.stop(broken)
        table.press("draw")
        assert (table.screen.number, table.screen.banner) == ("#1", "")


def test_a_display_that_comes_back_shows_what_it_missed(tmp_path):
    with Table(tmp_path) as table:
        table.board.chip.unplug()
        table.press("draw", "draw")
        table.daemon.display.flush()
        assert table.daemon.display.fault()
        table.board.chip.plug()
        table.press("draw")
        assert table.screen.number == "#3"


def test_an_unplugged_reader_leaves_the_buttons_alone(tmp_path):
    with Table(tmp_path, wiring=WITH_SCANNER) as table:
        table.board.reader.send(b"TB:card:Re")
        table.board.reader.unplug()
        table.press("draw")
        assert (table.screen.number, table.screen.banner) == ("#1", "")
