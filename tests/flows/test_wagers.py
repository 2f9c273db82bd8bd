"""A three-player round in each of the three ways, watched for leaks at every step."""

import logging
import re

import pytest

from tablebox import views
from tablebox.reports import battle_report, spreadsheet_rows
from tablebox.typed.console import reply_to
from tablebox_rules.playing_cards import PACK, initials
from tablebox_rules.systems.wager import Acting
from tests.table import WITH_SCANNER, Table


@pytest.fixture
def assert_no_leak(caplog):
    caplog.set_level(logging.DEBUG)

    def check(table):
        session, state = table.session, table.game.activation
        public = [
            table.screen,
            caplog.text,
            *(view(session) for view in (views.history, views.odds, views.luck, views.units)),
            list(battle_report(session.journal, "cm")),
            list(spreadsheet_rows(session.journal, "cm")),
            reply_to("status", session),
        ]
        for card in filter(None, [*state.laid.values(), *sum(state.hands.values(), ())]):
            assert not re.search(rf"\b({card}|{initials(card)})\b", str(public))

    return check


def peek_and_lay(table, place):
    table.down("he")
    table.turn(place)
    card = table.row[0]
    table.press("ok")
    table.up("he")
    return card


def reveal(table):
    """Step through the order, and give the seats in it."""
    table.press("draw")
    seats = [table.screen.headline]
    while table.result.place < len(table.result.order):
        table.press("draw")
        seats.append(table.screen.headline)
    return seats


def test_with_tagged_cards_face_down(tmp_path, assert_no_leak):
    wagers = (
        ({"Red": "9 of clubs", "Black": "ace of hearts", "Blue": "9 of spades"}, "Black Blue Red"),
        ({"Black": "2 of clubs", "Blue": None, "Red": "3 of clubs"}, "Red Black"),
        ({"Blue": "king of clubs", "Red": "5 of clubs", "Black": "6 of clubs"}, "Blue Black Red"),
        ({"Blue": "jack of clubs"}, "Blue"),
    )
    with Table(tmp_path, "wager-real-cards", wiring=WITH_SCANNER) as table:
        for bids, order in wagers:
            table.press("draw")
            for seat, card in bids.items():
                assert table.screen.headline == seat
                table.tap(f"TB:card:{card}") if card else table.take(f"{seat} passes")
                assert_no_leak(table)
            assert reveal(table) == order.split()
        assert table.result.turn_ends


def test_with_the_box_dealing(tmp_path, assert_no_leak):
    with Table(tmp_path, "wager") as table:
        for _ in range(3):
            table.press("draw")
            laid = {}
            for _ in range(3):
                assert_no_leak(table)
                seat = table.screen.headline
                laid[seat] = peek_and_lay(table, 0)
            assert_no_leak(table)
            assert reveal(table) == sorted(laid, key=lambda seat: PACK.index(laid[seat]))
        assert table.result.turn_ends


def test_against_seats_that_the_box_plays(tmp_path, assert_no_leak):
    with Table(tmp_path, "wager-solo") as table:
        acted = []
        while not table.result.turn_ends:
            table.press("draw")
            assert_no_leak(table)
            if table.result.asked:
                assert table.result.asked == "Red"
                peek_and_lay(table, 0)
                assert_no_leak(table)
            acted += reveal(table)
        assert sorted(acted) == ["Black"] * 3 + ["Blue"] * 3 + ["Red"] * 3


def test_a_peek_lasts_only_while_he_is_held_and_is_never_resumed(tmp_path, assert_no_leak):
    with Table(tmp_path, "wager") as table:
        table.press("draw")
        table.down("he")
        assert [row[0] for row in table.screen.rows[:3]] == list(table.game.activation.hands["Red"])
        table.up("he")
        assert_no_leak(table)
        table.wait(1)
        table.down("he")
    with Table(tmp_path) as table:
        assert table.screen.headline == "Red"
        assert_no_leak(table)


def test_laying_a_card_does_not_show_the_next_players_hand(tmp_path, assert_no_leak):
    with Table(tmp_path, "wager") as table:
        table.press("draw")
        table.down("he")
        table.press("ok")
        assert table.screen.headline == "Black"
        assert_no_leak(table)


def test_undo_tells_nothing_and_stops_at_the_reveal(tmp_path, assert_no_leak):
    with Table(tmp_path, "wager") as table:
        table.press("draw")
        peek_and_lay(table, 1)
        peek_and_lay(table, 2)
        table.undo()
        assert table.screen.headline == "Black"
        assert_no_leak(table)
        table.press("draw")
        table.undo()
        assert isinstance(table.result, Acting)
        assert table.screen.banner == "Undo stops at a reveal."


def test_a_card_face_down_and_a_card_played_are_refused_alike(tmp_path):
    with Table(tmp_path, "wager-real-cards", wiring=WITH_SCANNER) as table:
        table.press("draw")
        table.tap("TB:card:ace of spades")
        table.press("draw", "draw")
        table.tap("TB:card:2 of hearts")
        table.tap("TB:card:2 of hearts")
        face_down = table.screen
        table.tap("TB:card:ace of spades")
        assert table.screen == face_down
        assert face_down.banner == "That card is not in Blue's hand."


def test_anyone_may_open(tmp_path):
    with Table(tmp_path, "wager-real-cards", wiring=WITH_SCANNER) as table:
        table.press("draw")
        table.tap("TB:player:blue")
        assert table.screen.headline == "Blue"
        table.tap("TB:card:4 of clubs")
        table.take("Ask Black")
        table.tap("TB:card:5 of clubs")
        assert reveal(table) == ["Black", "Blue"]


def test_a_hand_that_is_on_a_phone_is_not_shown_on_the_box(tmp_path, assert_no_leak):
    with Table(tmp_path, "wager") as table:
        table.box.on_a_phone = {"Red"}.__contains__
        table.press("draw")
        table.down("he")
        assert table.screen.banner == "Red's hand is on a phone."
        assert_no_leak(table)
