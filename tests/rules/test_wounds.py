"""Wound rings, and putting a shot's hits on models."""

import pytest

from tablebox_rules.action.built_in import BUILT_IN_DECK
from tablebox_rules.action.shots import Blast, Fire, He
from tablebox_rules.casualties import Reinforce
from tablebox_rules.shooting import aimed_by
from tablebox_rules.systems.base import Draw
from tablebox_rules.wounds import Contact, Heal, PutHit, Wound
from tests.rules.table import Table


@pytest.fixture
def table():
    return Table("fantasy-skirmish")


def real_cards(*tests):
    """The numbers of different action cards, one to pass each test."""
    numbers = []
    for test in tests:
        numbered = enumerate(BUILT_IN_DECK, start=1)
        numbers.append(next(n for n, card in numbered if n not in numbers and test(card)))
    return tuple(numbers)


def hits(card):
    return card.hit[1] and card.bursts("medium")


def wounds(card):
    return card.severity == "wounded"


def kills(card):
    return card.severity == "out of action"


def test_each_kind_of_damage_has_its_ring(table):
    kinds = ("normal", "poison", "pestilence", "necrotic", "magic")
    rings = [table.do(Wound("knight", damage=kind)) for kind in kinds]
    assert [ringed.ring for ringed in rings] == ["red", "green", "black", "yellow", "blue"]
    assert [ringed.out_of_action for ringed in rings] == [False] * 4 + [True]
    table.refuses(Wound("knight"), "already out of action")


def test_poison_costs_one_die_until_it_is_all_healed(table):
    moves = [Wound("knight", damage="poison")] * 2 + [Heal("knight")] * 2
    assert [table.do(move).attack for move in moves] == [3, 3, 3, 4]


def test_a_necrotic_wound_is_never_healed(table):
    table.do(Wound("wizard", damage="necrotic"))
    table.do(Wound("wizard"))
    table.refuses(Heal("wizard", ring="yellow"), "never be healed")
    table.refuses(Heal("wizard", ring="green"), "no green ring")
    assert table.do(Heal("wizard")).rings == ("yellow",)
    table.refuses(Heal("wizard"), "never be healed")


def test_plague_spreads_by_contact_but_not_to_carriers(table):
    assert "no wound" in table.do(Contact("knight", 1, "rats", 1)).text
    table.do(Wound("knight", damage="pestilence"))
    caught = table.do(Contact("rangers", 2, "knight", 1))
    assert (caught.model, caught.rings, caught.contagious) == ("Rangers 2", ("black",), True)
    for other, model in (("rangers", 2), ("rats", 1)):
        assert "exempt" in table.do(Contact("knight", 1, other, model)).text
    table.refuses(Contact("knight", 1, "knight", 1), "two models")
    table.refuses(Contact("knight", 2, "rats", 1), "Knight has 1 model")


def test_a_hit_brings_its_weapons_ring_and_out_of_action_fills_them_all(table):
    table.do(Fire("fangs", cards=real_cards(hits, kills)))
    ringed = table.do(PutHit("knight"))
    assert (ringed.rings, ringed.unit_lost) == (("green",) * 5, True)
    table.refuses(PutHit("wizard"), "no hit")


def test_a_shot_falls_on_the_figure_that_its_card_chose(table):
    cards = real_cards(hits, lambda card: wounds(card) and card.figure_of(5) == 4)
    table.do(Fire("bow", figures=5, cards=cards))
    assert table.do(PutHit("rats")).model == "Rats 4"


def test_a_unit_leaves_the_deck_with_its_last_model_and_returns_when_healed():
    table = Table("tea-break")
    assert [table.do(Wound("vickers")).unit_lost for _ in range(3)] == [False, False, True]
    table.refuses(Draw("vickers"), "No Vickers is left")
    table.do(Heal("vickers"))
    assert table.draw("vickers").side == "British"
    table.do(Wound("vickers"))
    table.do(Reinforce("vickers"))
    assert table.do(Wound("vickers")).rings == ("red",)


def test_choosing_a_unit_fills_in_its_rating_and_weapon(table):
    wizard = table.game.roster.unit("wizard")
    assert aimed_by(He(), wizard, table.scenario) == He("fireball", "expert")
    assert aimed_by(Fire(), wizard, table.scenario) == Fire("bolt", "expert")


def test_a_blasts_hits_fall_on_the_figures_that_were_hit(table):
    def misses(card):
        return card.burst == "miss"

    first, *cards = real_cards(wounds, hits, wounds, hits, kills, misses, hits, wounds, misses)
    table.do(He("fireball", cards=(first,)))
    table.do(Blast(5, cards=tuple(cards)))
    assert [table.do(PutHit("rats")).model for _ in range(3)] == ["Rats 1", "Rats 2", "Rats 4"]
