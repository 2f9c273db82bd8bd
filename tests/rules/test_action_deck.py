"""What the built-in action deck promises, and how shots read it."""

from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from tablebox_rules.action.built_in import BUILT_IN_DECK as DECK
from tablebox_rules.action.cards import DIRECTIONS
from tablebox_rules.action.shots import Blast, Fate, Fire, He
from tests.rules.table import Table, agrees

COLUMNS = range(10)
READINGS = {
    "direction": [[card.direction for card in DECK]],
    "scatter": [[card.scatter[column] for card in DECK] for column in COLUMNS],
    "hit": [[card.hit[column] for card in DECK] for column in COLUMNS],
    "burst": [[card.burst for card in DECK]],
    "location": [[card.location for card in DECK]],
    "severity": [[card.severity for card in DECK]],
    "figure": [[card.figure_of(5) for card in DECK]],
}


def numbers(test):
    return [number for number, card in enumerate(DECK, start=1) if test(card)]


def test_bursts_hit_20_40_and_60_per_cent():
    assert Counter(c.burst for c in DECK) == {"miss": 20, "small": 10, "medium": 10, "large": 10}
    assert [sum(c.bursts(ring) for c in DECK) for ring in ("small", "medium", "large")] == [
        10,
        20,
        30,
    ]


@pytest.mark.parametrize(("one", "other"), list(combinations(READINGS, 2)))
def test_any_two_readings_are_within_a_card_and_a_half_of_independence(one, other):
    for these, those in product(READINGS[one], READINGS[other]):
        joint = Counter(zip(these, those, strict=True))
        for this, that in product(set(these), set(those)):
            assert abs(joint[this, that] - these.count(this) * those.count(that) / 50) <= 1.5


def test_a_harder_column_is_never_better():
    for card in DECK:
        assert all(easier <= harder for easier, harder in pairwise(card.scatter))
        assert all(easier >= harder for easier, harder in pairwise(card.hit))


def test_opposite_directions_balance_at_every_distance():
    assert sorted(Counter(card.direction for card in DECK).values()) == [6] * 6 + [7] * 2
    for column, distance, turn in product(COLUMNS, range(4), range(4)):
        count = Counter(card.direction for card in DECK if card.scatter[column] == distance)
        assert count[DIRECTIONS[turn]] == count[DIRECTIONS[turn + 4]]


def test_scatter_runs_to_three_radii_and_the_first_three_are_common_for_a_veteran():
    assert {distance for card in DECK for distance in card.scatter} == {0, 1, 2, 3}
    assert all(READINGS["scatter"][1].count(distance) >= 10 for distance in (0, 1, 2))


@pytest.mark.parametrize("group", range(1, 13))
def test_figures_are_even_to_within_a_card(group):
    count = Counter(card.figure_of(group) for card in DECK)
    assert set(count) == set(range(1, group + 1))
    assert max(count.values()) - min(count.values()) <= 1


@pytest.mark.parametrize(
    ("weapon", "ring", "times"),
    [
        ("grenade", "small", 1),
        ("gun", "medium", 1),
        ("mortar", "medium", 2),
        ("heavy-mortar", "large", 2),
        ("artillery", "large", 3),
    ],
)
def test_one_card_gives_the_scatter_which_the_weapon_multiplies(weapon, ring, times):
    table = Table("portable")
    for number, card in enumerate(DECK, start=1):
        landed = table.do(He(weapon, "trained", cards=(number,)))
        assert (landed.ring, landed.radii) == (ring, card.scatter[2] * times)
        assert landed.direction == (card.direction if card.scatter[2] else None)


@pytest.mark.parametrize(
    ("rating", "shift", "column", "stopped"),
    [
        ("expert", 0, 1, False),
        ("veteran", 0, 2, False),
        ("trained", 7, 10, False),
        ("trained", 8, 10, True),
        ("expert", -1, 1, True),
    ],
)
def test_a_shift_stops_at_either_end_and_says_so(rating, shift, column, stopped):
    for kind in (He, Fire):
        result = Table("portable").do(kind(rating=rating, shift=shift))
        assert (result.column, result.shift_stopped) == (column, stopped)


def test_each_hit_takes_its_damage_from_the_next_card():
    misses, hits = numbers(lambda c: c.burst == "miss"), numbers(lambda c: c.burst == "medium")
    table, damage = Table("portable"), DECK[misses[2] - 1]
    table.do(He("mortar", cards=(misses[0],)))
    blasted = table.do(Blast(2, cards=(hits[0], misses[2], misses[1])))
    assert blasted.figures == (Fate(True, damage.location, damage.severity), Fate(False))
    fired = table.do(Fire(figures=7, cards=(numbers(lambda c: all(c.hit))[-1], hits[1])))
    damage = DECK[hits[1] - 1]
    assert (fired.figure, fired.location) == (damage.figure_of(7), damage.location)
    assert sum(table.game.action_deck.left) == 44


def test_an_empty_ring_is_a_valid_count_and_an_empty_deck_is_shuffled_in_mid_blast():
    table = Table("portable")
    table.do(He())
    assert table.do(Blast(0)).figures == ()
    table.do(He())
    fates = table.do(Blast(60)).figures
    assert sum(table.game.action_deck.left) == 100 - 2 - 60 - sum(fate.hit for fate in fates)


@pytest.mark.parametrize(("weapon", "chance"), [("grenade", 0.2), ("gun", 0.4), ("artillery", 0.6)])
def test_long_barrages_hit_as_often_as_the_ring_says(weapon, chance):
    table, hits = Table("portable"), 0
    for _ in range(800):
        table.do(He(weapon))
        hits += sum(fate.hit for fate in table.do(Blast(4)).figures)
    assert agrees(hits, chance, 3200)


def test_shots_that_make_no_sense_are_refused():
    table = Table("portable")
    table.refuses(Blast(1), "No round has landed")
    table.refuses(He("rifle"), "no burst ring")
    table.refuses(He("morter"), "Did you mean 'mortar'")
    table.refuses(He(cards=(51,)), "not left in the deck")
    table.refuses(Fire(cards=(numbers(lambda card: card.hit[1])[0],)), "Turn another")
