"""Teaching tags and playing with them, over the reader's wire."""

from tablebox.screens.layouts import Landing
from tablebox.tags import Meaning, Tags
from tablebox_hardware.wiring import SerialReader, Wiring
from tablebox_rules.action.built_in import BUILT_IN_DECK
from tests.table import WITH_SCANNER, Table

WITH_RFID = Wiring(reader=SerialReader(protocol="id12"))


def test_a_guided_pass_through_a_pack(tmp_path):
    with Table(tmp_path, wiring=WITH_RFID) as table:
        table.menu("Tags", "Teach a set", "Playing cards")
        assert table.screen.headline == "ace of spades"
        table.tap("0000000001")
        table.tap("0000000001")
        assert table.screen.headline == "2 of spades"
        assert table.screen.banner == "That tag is the ace of spades."
        table.turn(3)
        for number in range(5, 55):
            table.tap(f"{number:010}")
        assert table.screen.banner == "51 tags taught."
    with Table(tmp_path, wiring=WITH_RFID) as table:
        table.tap("0000000005")
        assert (table.screen.headline, table.screen.figure) == ("Black", "5")
        table.tap("0000000054")
        assert table.screen.headline == "Joker"


def test_the_designers_example_with_real_cards(tmp_path):
    cards = ("5 of clubs", "6 of hearts", "4 of diamonds", "5 of hearts", "joker", "Red 5")
    with Table(tmp_path, wiring=WITH_SCANNER) as table:
        shown = []
        for card in cards:
            table.tap(f"TB:card:{card}")
            shown.append(f"{table.screen.headline} {table.screen.figure}")
        assert shown == ["Black 5", "Red 6", "Red 3", "Red 3", "Joker ", "Red 5"]


def test_a_card_that_is_not_left_is_refused(tmp_path):
    with Table(tmp_path, wiring=WITH_SCANNER) as table:
        for _ in range(3):
            table.tap("TB:card:Red 6")
        assert table.screen.banner == "No Red 6 is left in the deck."
        assert table.screen.number == "#2"


def test_an_unknown_tag_is_taught_changed_and_forgotten(tmp_path):
    with Table(tmp_path, wiring=WITH_RFID) as table:
        table.tap("62E3086CED")
        table.choose("Weapons")
        table.choose("mortar")
        table.tap("62E3086CED")
        assert table.row == ("Weapon", "mortar")

        table.press("back")
        table.menu("Tags", "List tags", "mortar", "Buttons", "draw")
        table.tap("62E3086CED")
        assert table.screen.number == "#1"

        table.menu("Tags", "Teach one tag")
        table.tap("62E3086CED")
        table.choose("Forget this tag")
        assert Tags(tmp_path).bound() == {}


def test_tags_taught_elsewhere_work_at_once(tmp_path):
    with Table(tmp_path, wiring=WITH_RFID) as table:
        table.tap("62E3086CED")
        table.press("back")
        Tags(tmp_path).teach({"62E3086CED": Meaning("scenario", "duel")})
        table.tap("62E3086CED")
        assert table.row == ("Game", "Duel")


def test_a_unit_and_a_weapon_fill_in_the_shot(tmp_path):
    with Table(tmp_path, "risus-method-2", wiring=WITH_SCANNER) as table:
        table.tap("TB:unit:Squad 1.2")
        assert table.screen.rows[1:3] == (("Weapon", "grenade"), ("Rating", "trained"))
        table.tap("TB:weapon:rifle")
        table.press("fire")
        assert (table.result.weapon, table.result.rating) == ("rifle", "trained")


def test_real_action_cards_resolve_a_round(tmp_path):
    miss = next(n for n, card in enumerate(BUILT_IN_DECK, 1) if n > 2 and card.burst == "miss")
    hit = next(n for n, card in enumerate(BUILT_IN_DECK, 1) if n > 2 and card.burst == "small")
    with Table(tmp_path, wiring=WITH_SCANNER) as table:
        table.press("he")
        table.tap("TB:action:1")
        assert table.result.radii == BUILT_IN_DECK[0].scatter[1]
        table.turn(1)
        for number in (miss, hit):
            table.tap(f"TB:action:{number}")
            assert isinstance(table.screen, Landing)
        table.tap("TB:action:1")
        assert table.screen.banner == "Action card 1 is not left in the deck."
        table.tap("TB:action:2")
        assert [fate.location for fate in table.result.figures] == [None, BUILT_IN_DECK[1].location]
