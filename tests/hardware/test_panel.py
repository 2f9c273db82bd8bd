import threading

import pytest

from tablebox_hardware.devices import Button, Edge, Turn
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.wiring import Buttons, Dial, Signals, Wiring
from tests.waiting import eventually


@pytest.fixture
def box(opened, clock):
    def build(held=None, **sections):
        wiring, events = Wiring(**sections), []
        board = EmulatedBoard(wiring)
        if held:
            board.press(held)
        return board, opened(board.open_panel(wiring, events.append, clock)), events

    return build


@pytest.mark.parametrize("button", Button)
def test_every_edge_is_reported(box, clock, button):
    board, _, events = box()
    board.press(button, bounces=1)
    board.release(button)
    assert events == [Edge(button, down, clock.now) for down in (True, False, True, False)]


def test_a_button_down_at_start_is_no_press_even_if_its_release_bounces(box, clock):
    board, _, events = box(held=Button.DRAW)
    board.press(Button.HE)
    board.release(Button.DRAW, bounces=3)
    clock.now += 1
    board.press(Button.DRAW)
    assert events == [Edge(Button.HE, True, clock.now - 1), Edge(Button.DRAW, True, clock.now)]


@pytest.mark.parametrize("detent", ["full", "half"])
def test_bouncy_detents_count_once_each(box, detent):
    board, _, events = box(dial=Dial(detent=detent))
    board.turn(200, bounces=3)
    board.turn(-201, bounces=2)
    assert events == [Turn(1)] * 200 + [Turn(-1)] * 201


def test_a_box_without_an_encoder_turns_by_buttons(box):
    board, _, events = box(dial=Dial(a="none", b="none"))
    board.turn(2)
    board.turn(-1)
    assert [edge.button for edge in events if edge.down] == ["plus", "plus", "minus"]


def test_an_exception_in_the_listener_does_not_end_input(opened, clock, mocker, caplog):
    board, emit = EmulatedBoard(Wiring()), mocker.Mock(side_effect=[RuntimeError, None])
    opened(board.open_panel(Wiring(), emit, clock))
    board.press(Button.DRAW)
    board.turn(1)
    emit.assert_called_with(Turn(1))
    assert "lost" in caplog.text


def test_the_panel_starts_no_thread(box):
    before = set(threading.enumerate())
    box()
    assert set(threading.enumerate()) <= before


def test_lamps_and_buzzer_are_watched(box):
    board, panel, _ = box()
    seen = []
    board.watch(lambda: seen.append((board.lamps(), board.buzzing())))
    panel.light(frozenset({1, 7}))
    panel.beep()
    eventually(lambda: len(seen) == 3)
    assert seen == [((False, True, False), buzzing) for buzzing in (False, True, False)]


def test_parts_that_are_not_fitted_do_nothing(box):
    board, panel, events = box(
        buttons=Buttons(fire="none"), signals=Signals(lamps=(), buzzer="none")
    )
    panel.light(frozenset({0}))
    panel.beep()
    board.press(Button.FIRE)
    assert (board.lamps(), board.buzzing(), events) == ((), False, [])


def test_a_busy_pin_is_named_and_is_free_once_closed(box, opened, clock):
    board, panel, events = box()
    with pytest.raises(HardwareError, match=r"buttons\.draw cannot use GPIO 5"):
        board.open_panel(Wiring(), events.append, clock)
    panel.close()
    opened(board.open_panel(Wiring(), events.append, clock))
    board.turn(1)
    assert events == [Turn(1)]
