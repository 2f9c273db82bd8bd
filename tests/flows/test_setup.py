"""Setting games up and correcting them on the box, with the presses counted."""

from typing import get_args

import pytest

from tablebox.setup import STARTING_POINTS
from tablebox_rules.systems.catalogue import AnySystem
from tablebox_rules.systems.portable import Portable
from tests.table import WITH_SCANNER, Table

BRIDGE = """title = "The bridge"
activation = { system = "portable" }
sides = [{ name = "Red", units = 3 }, { name = "Black", units = 4 }]
"""


def test_nine_against_seven_in_eight_presses_and_the_same_again_in_three(tmp_path):
    with Table(tmp_path, "dice-bag") as table:
        table.menu("New game")
        table.fill("Game", "Portable")
        table.fill("Red units", 9)
        table.fill("Black units", 7, direction=-1)
        table.press("draw")
        assert table.presses <= 8
        assert table.session.scenario.activation == Portable()
        assert table.game.roster.strength == {"Red": 9, "Black": 7}
        scenario = table.session.scenario
        table.press("draw")

        table.presses = 0
        table.menu("New game")
        table.press("draw")
        assert table.presses == 3
        assert (table.session.number, table.session.scenario) == (3, scenario)
        assert table.screen.headline == "Ready"


@pytest.mark.parametrize(("case", "left"), [("yet to act", 6), ("has acted", 7)])
def test_a_lost_unit_leaves_the_dice_bag_in_three_presses(tmp_path, case, left):
    with Table(tmp_path, "dice-bag", wiring=WITH_SCANNER) as table:
        table.tap("TB:card:Black")
        table.menu("Lose a unit")
        table.choose("Black", case)
        assert table.presses == 3
        pile = table.game.activation.pile
        assert (pile.copies, pile.left) == ((8, 7), (8, left))
        assert table.screen.banner == "Black loses a unit: 7 left"


@pytest.mark.parametrize("first", ["portable-damped", "tea-break", "risus-method-1", "wager"])
def test_every_system_can_be_started_from_any_other(tmp_path, first):
    systems = set()
    for steps in range(len(STARTING_POINTS) + 1):
        with Table(tmp_path / str(steps), first) as table:
            table.menu("New game")
            table.turn(steps)
            table.press("draw", "draw")
            assert (table.session.number, table.screen.number) == (2, "#1")
            systems.add(table.session.scenario.system.name)
    assert systems == {system.__struct_config__.tag for system in get_args(AnySystem)}


def test_options_and_up_to_eight_sides(tmp_path):
    with Table(tmp_path) as table:
        table.menu("New game")
        table.fill("Runs", "alternate")
        table.fill("Stop", "four-kings")
        table.fill("Sides", 8)
        table.turn(5)
        assert table.row == ("Sides", "8")
        table.fill("Brown units", 12)
        table.press("draw")
        assert table.session.scenario.activation == Portable("alternate", "four-kings")
        assert list(table.game.roster.strength.values()) == [10] * 7 + [12]
        assert table.screen.reason == "Portable"


def test_a_chain_of_command_from_a_few_numbers(tmp_path):
    with Table(tmp_path, "risus") as table:
        table.menu("New game")
        table.fill("Red companies", 2)
        table.fill("Red squads", 2, direction=-1)
        table.press("draw")
        assert table.game.roster.strength == {"Red": 20, "Black": 13}


def test_starting_a_game_keeps_the_last_to_resume(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw", "draw")
        left = table.screen
        table.menu("New game")
        table.press("draw", "draw")
        table.menu("Earlier games", "1 Portable, damped")
        assert table.screen == left
    with Table(tmp_path) as table:
        assert table.screen == left


def test_a_broken_file_is_listed_with_its_error_and_the_others_work(tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios/bridge.toml").write_text(BRIDGE)
    (tmp_path / "scenarios/a typo.toml").write_text(BRIDGE.replace("units = 3", "unts = 3"))
    with Table(tmp_path) as table:
        table.menu("Scenarios")
        table.choose("a typo", "error")
        assert "Did you mean 'units'?" in " ".join(line.strip() for line in table.screen.lines)
        table.press("back")
        table.choose("The bridge")
        table.press("draw")
        assert table.game.roster.strength == {"Red": 3, "Black": 4}


def test_cards_are_removed_added_held_and_listed(tmp_path):
    with Table(tmp_path, "tea-break") as table:
        table.menu("Remove a card", "Vickers")
        table.menu("Add a unit", "Panzer")
        table.menu("Hold for next turn", "MG 42")
        table.menu("Not yet come up")
        listed = " ".join(table.box.page.lines)
        assert "Panzer" in listed
        assert not any(name in listed for name in ("Vickers", "MG 42", "Carriers"))


def test_shuffling_the_rest_is_the_only_way_past_a_card_that_was_seen(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw")
        table.undo()
        table.menu("Shuffle the rest")
        table.press("draw")
        assert table.screen.number == "#1"
        table.menu("History")
        assert "The rest is shuffled" in table.screen.lines


def test_settings_last(tmp_path):
    with Table(tmp_path) as table:
        usual = table.pixels() and table.board.chip.contrast
        table.menu("Settings")
        table.fill("Brightness", 1, direction=-1)
    with Table(tmp_path) as table:
        table.pixels()
        assert 0 < table.board.chip.contrast < usual


def test_the_lock_keeps_visitors_out_of_set_up(tmp_path):
    with Table(tmp_path) as table:
        table.menu("Lock set-up")
        table.fill("Digit 2", 7)
        table.press("draw")
    with Table(tmp_path, wiring=WITH_SCANNER) as table:
        for tag in ("TB:scenario:duel", "0123456789"):
            table.tap(tag)
            assert "lock" in table.screen.banner
        table.press("draw", "ok")
        labels = {item.label for item in table.box.page.items}
        assert not labels & {"New game", "Scenarios", "Earlier games", "Tags", "Settings"}
        table.choose("Unlock set-up")
        table.press("draw")
        assert table.screen.banner == "That is not the code."
        table.fill("Digit 2", 7)
        table.press("draw")
        table.menu("New game")
        assert table.screen.corner == "New game"


def test_odds_and_luck_follow_the_game(tmp_path):
    with Table(tmp_path, "command", wiring=WITH_SCANNER) as table:
        for _ in range(5):
            table.tap("TB:card:Red")
        table.menu("Odds for next draw")
        assert table.screen.lines[:3] == (" 30% Red", " 60% Black", " 10% Joker")
        table.press("draw", "draw")
        drew_red = int(table.result.side == "Red")
        table.menu("Luck so far")
        assert f"   {drew_red}    0.3 Red cards" in table.screen.lines


def test_undoing_a_shuffle_is_no_way_to_fish(tmp_path):
    with Table(tmp_path) as table:
        table.press("draw")
        table.menu("Shuffle the rest")
        table.press("draw")
        seen = table.result
        table.undo()
        table.undo()
        table.press("draw")
        assert table.screen.number == "#2"
        table.undo()
        table.menu("Shuffle the rest")
        table.press("draw")
        assert (table.result, table.screen.number) == (seen, "seen before #2")
