from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

from tablebox.colours import INKS
from tablebox.files.scenarios import named_scenario
from tablebox.printing.lettering import BOLD, LEADING, fitted, missing_letters
from tablebox.printing.liveries import liveries
from tablebox_rules.action.built_in import BUILT_IN_DECK
from tablebox_rules.playing_cards import PACK
from tests.printing.paper import codes_of, cut_out, printed, scanned, scenario_of, text_of
from tests.table import WITH_SCANNER, Table

NAMES = [
    "13-я гвардейская стрелковая Полтавская ордена Ленина дивизия",
    "Ἱερὸς Λόχος",
    "Légion étrangère",
    "W" * 60,
    "<b>A&amp;B</b> (x) Tj \\ %%EOF: 1",
]
NAMED = scenario_of(
    activation={"system": "deck", "per_unit": "card"},
    units=[{"name": n, "side": ("Red", "Black")[i > 2]} for i, n in enumerate(NAMES)],
)


def test_the_designers_example_is_played_from_printed_cards(tmp_path):
    scenario = named_scenario("portable-damped")
    codes = codes_of(scenario, "deck")
    assert len(codes) == 13
    with Table(tmp_path, scenario, wiring=WITH_SCANNER) as table:
        acts = []
        for place in (6, 4, 0, 2, 12, 3):
            table.tap(codes[place])
            acts.append((table.result.card, table.result.activations))
    reds = [("Red 6", 6), ("Red 4", 3), ("Red 5", 3)]
    assert acts == [("Black 4", 4), *reds, ("Joker", 0), ("Red 5", 5)]


def test_a_unit_a_weapon_and_action_cards_resolve_a_shot(tmp_path):
    scenario = named_scenario("fantasy-skirmish")
    units, weapons, action = (codes_of(scenario, part) for part in ("units", "weapons", "action"))
    assert action == [f"TB:action:{number}" for number in range(1, 51)]
    with Table(tmp_path, scenario, wiring=WITH_SCANNER) as table:
        for code in (units[1], weapons[2], action[1]):
            table.tap(code)
        landed = table.result
        assert (landed.weapon, landed.rating) == ("mortar", "expert")
        assert (landed.direction, landed.radii) == ("long right", 6)
        table.tap(action[0])
        table.tap(action[4])
        (fate,) = table.result.figures
        assert (fate.location, fate.severity) == ("leg", "out of action")


def test_wagers_are_played_from_the_printed_pack_and_stay_secret(tmp_path):
    scenario = named_scenario("wager-real-cards")
    codes = codes_of(scenario, "deck", paper="letter")
    assert codes == [f"TB:card:{name}" for name in PACK]
    with Table(tmp_path, scenario, wiring=WITH_SCANNER) as table:
        table.press("draw")
        table.tap(codes[-1])
        table.tap(codes[0])
        assert "spades" not in repr(table.screen)
        table.press("draw")
        assert [bid.card for (bid,) in table.result.order] == ["ace of spades", "2 of clubs"]


def test_awkward_names_print_as_text_and_scan_back_into_the_game(tmp_path):
    pages = printed(NAMED, "deck")
    for name in NAMES:
        assert name.replace(" ", "") in text_of(pages[0]).replace(" ", "")
        assert not missing_letters(name)
    with Table(tmp_path, NAMED, wiring=WITH_SCANNER) as table:
        for name, card in zip(NAMES, cut_out(pages), strict=True):
            table.tap(scanned(card))
            assert table.result.card == name


def test_the_longest_of_everything_stays_clear_of_the_cut_and_the_code():
    side, weapons = "Ж" * 40, [f"{n}{'Щ' * 58}" for n in range(20)]
    crowded = {"weapons": weapons, "traits": weapons, "leadership": 12, "reserve": True}
    scenario = scenario_of(
        sides=[{"name": side}, {"name": "Black", "units": 1}],
        activation={"system": "deck", "cards": [{"name": "Ю" * 60, "text": "W" * 500}]},
        units=[{"name": "Ш" * 60, "side": side, **crowded}],
        weapons=[{"name": name, "ring": "large"} for name in weapons],
    )
    cards = list(cut_out(printed(scenario, "deck", "units", "weapons")))
    assert len(cards) == 1 + 1 + 26
    for card in cards:
        left, top, right, bottom = ImageOps.invert(card).getbbox()
        assert min(left, top, card.width - right, card.height - bottom) >= 10
        assert scanned(card).startswith("TB:")


def test_an_action_card_shows_every_reading():
    scenario = scenario_of(action_deck=[BUILT_IN_DECK[5]])
    text = text_of(printed(scenario, "action")[0]).replace(" ", "")
    readings = [
        "Action1",
        "left",
        "0000001112",
        "hit" * 8 + "––",
        "–smallhitmediumhitlarge",
        "head,wounded",
        "69%",
        "23345567789",
    ]
    assert "".join(readings[2:6]) in text
    assert [reading for reading in readings if reading not in text] == []


def test_a_deck_comes_with_the_cards_that_it_may_need_later():
    units = [{"name": f"U{n}", "side": "Red", "reserve": n > 2} for n in range(5)]
    units.append({"name": "Foe", "side": "Black"})
    recount = scenario_of(activation={"system": "portable", "recount": True}, units=units)
    reds = Counter(code for code in codes_of(recount, "deck") if "Red" in code)
    assert reds == {f"TB:card:Red {value}": 2 for value in range(5)}
    bag = scenario_of(activation={"system": "deck", "per_unit": "token"}, units=units)
    assert Counter(codes_of(bag, "deck")) == {"TB:card:Red": 5, "TB:card:Black": 1}
    assert text_of(printed(bag, "deck")[0]).count("Starts out") == 2


def test_command_dice_are_on_a_unit_card_even_if_the_roster_leaves_them_out():
    text = text_of(printed(named_scenario("risus"), "units")[0])
    assert text.index("Leadership 4 dice") < text.index("Leadership 3 dice")


@pytest.mark.parametrize("first", ["Blue Army", "Allies"])
def test_eight_sides_differ_in_emblem_as_well_as_colour(first):
    sides = [first, "Red", *"ABCDEF"]
    livery = liveries(sides)
    assert len({livery[side].ink for side in sides}) == 8
    assert len({tuple(livery[side].emblem) for side in sides}) == 8
    assert (livery[first].ink, livery["Red"].ink) == (INKS["blue"], INKS["red"])


@given(st.text("WiЖλé -\n", max_size=500), st.integers(15, 60), st.integers(4, 40))
def test_any_text_fits_its_room_and_says_so_if_it_was_cut(text, width, height):
    size, lines = fitted(text, BOLD, 13, width, height)
    assert len(lines) * size * LEADING <= height + 1e-6
    assert all(BOLD.stringWidth(line, size) <= width + 1e-6 for line in lines)
    assert "".join(lines).replace(" ", "") == "".join(text.split()) or lines[-1].endswith("…")
