"""Wound rings: a model wears one coloured ring for each wound."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tablebox_rules.action.cards import Damage
from tablebox_rules.names import fold
from tablebox_rules.pile import with_item
from tablebox_rules.roster import Unit
from tablebox_rules.values import MAX_FIGURES, Command, Name, Refused, Result, Value

Colour = Literal["red", "green", "black", "yellow", "blue"]
COLOURS: dict[Damage, Colour] = {
    "normal": "red",
    "poison": "green",
    "pestilence": "black",
    "necrotic": "yellow",
    "magic": "blue",
}
_WORST_HEALABLE_FIRST: tuple[Colour, ...] = ("black", "green", "blue", "red")
_Number = Annotated[int, Meta(ge=1, le=MAX_FIGURES)]

Wounded = dict[str, tuple[tuple[Colour, ...], ...]]
"""The rings on each model of each unit that has been hurt."""


class Wound(Command, frozen=True, tag="wound"):
    unit: Name
    model: _Number = 1
    damage: Damage = "normal"


class Heal(Command, frozen=True, tag="heal"):
    unit: Name
    model: _Number = 1
    ring: Colour | None = None


class Contact(Command, frozen=True, tag="contact"):
    unit: Name
    model: _Number
    other_unit: Name
    other_model: _Number


class PutHit(Command, frozen=True, tag="hit"):
    """Put the next hit of the last blast or shot on a model: by default, the one its card chose."""

    unit: Name
    model: _Number | None = None


class Model(Value, frozen=True):
    unit: Unit
    number: int
    rings: tuple[Colour, ...]
    wounds: int
    """How many rings put it out of action."""

    @property
    def name(self) -> str:
        return self.unit.name if self.unit.models == 1 else f"{self.unit.name} {self.number}"

    @property
    def out(self) -> bool:
        return len(self.rings) >= self.wounds

    @property
    def attack(self) -> int:
        return 0 if self.out else max(0, self.unit.attack - ("green" in self.rings))

    @property
    def contagious(self) -> bool:
        return "black" in self.rings

    @property
    def carrier(self) -> bool:
        return self.contagious or "carrier" in map(fold, self.unit.traits)


class Ringed(Result, frozen=True, tag="ring"):
    model: str
    ring: Colour
    change: int
    """How many of that ring go on; negative when one comes off."""
    rings: tuple[Colour, ...]
    wounds: int
    attack: int
    contagious: bool
    out_of_action: bool
    unit_lost: bool = False


def rings_on(unit: Unit, wounded: Wounded) -> tuple[tuple[Colour, ...], ...]:
    """What each of a unit's models wears."""
    return wounded.get(unit.name) or ((),) * unit.models


def recorded(wounded: Wounded, model: Model) -> Wounded:
    worn = rings_on(model.unit, wounded)
    return {**wounded, model.unit.name: with_item(worn, model.number - 1, model.rings)}


def wound(model: Model, damage: Damage, fills_all: bool = False) -> tuple[Model, Ringed]:
    count = model.wounds - len(model.rings) if fills_all else 1
    hurt = replace(model, rings=model.rings + (COLOURS[damage],) * count)
    return hurt, _ringed(hurt, COLOURS[damage], count)


def heal(model: Model, ring: Colour | None) -> tuple[Model, Ringed]:
    if not model.rings:
        raise Refused(f"{model.name} has no wounds.")
    ring = ring or next((r for r in _WORST_HEALABLE_FIRST if r in model.rings), "yellow")
    if ring not in model.rings:
        raise Refused(f"{model.name} wears no {ring} ring.")
    if ring == "yellow":
        raise Refused("A necrotic wound (yellow ring) can never be healed.")
    rings = list(model.rings)
    rings.remove(ring)
    healed = replace(model, rings=tuple(rings))
    return healed, _ringed(healed, ring, -1)


def catches_plague(one: Model, other: Model) -> Model | None:
    """Which of two models that touch bases takes a black wound, if either does."""
    if one == other:
        raise Refused("Base contact takes two models.")
    for source, victim in ((one, other), (other, one)):
        if source.contagious and not victim.carrier:
            return victim
    return None


def _ringed(model: Model, ring: Colour, change: int) -> Ringed:
    return Ringed(
        model.name,
        ring,
        change,
        model.rings,
        model.wounds,
        model.attack,
        model.contagious,
        model.out,
    )
