"""Who is on the table: the sides, their units and the chain of command."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tablebox_rules.names import find, fold
from tablebox_rules.values import MAX_FIGURES, MAX_UNITS, Name, Refused, Value

Rating = Literal["expert", "veteran", "trained"]
Ability = Literal["excellent", "average", "poor"]
Count = Annotated[int, Meta(ge=0, le=MAX_UNITS)]
Wounds = Annotated[int, Meta(ge=1, le=20)]
_Names = Annotated[tuple[Name, ...], Meta(max_length=20)]


class Side(Value, frozen=True):
    # Shorter than other names, because cards and units are named after it.
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    units: Count | None = None
    commander: Ability | Annotated[int, Meta(ge=1, le=1000)] = "average"
    companies: Count = 0
    platoons: Count = 3
    squads: Count = 3
    auto: bool = False


class Unit(Value, frozen=True, omit_defaults=True):
    name: Name
    side: Name
    superior: Name | None = None
    leadership: Annotated[int, Meta(ge=1, le=12)] | None = None
    rating: Rating = "trained"
    weapons: _Names = ()
    models: Annotated[int, Meta(ge=1, le=MAX_FIGURES)] = 1
    wounds: Wounds | None = None
    attack: Annotated[int, Meta(ge=0, le=20)] = 3
    traits: _Names = ()
    reserve: bool = False


class Roster(Value, frozen=True, dict=True):
    """A roster seldom changes, so what is looked up in it is worked out once."""

    sides: tuple[Side, ...]
    units: tuple[Unit, ...]
    absent: dict[str, Literal["lost", "reserve"]]

    @cached_property
    def side_names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    @cached_property
    def by_name(self) -> dict[str, Unit]:
        return {unit.name: unit for unit in self.units}

    @cached_property
    def by_folded_name(self) -> dict[str, Unit]:
        return {fold(unit.name): unit for unit in self.units}

    @cached_property
    def strength(self) -> Counter[str]:
        """How many units each side has on the table."""
        return Counter(unit.side for unit in self.units if self.present(unit))

    @cached_property
    def subordinates(self) -> dict[str | None, list[Unit]]:
        """The units directly under each unit that has any; under None, those with no superior."""
        under: dict[str | None, list[Unit]] = {}
        for unit in self.units:
            under.setdefault(unit.superior, []).append(unit)
        return under

    @cached_property
    def chains(self) -> dict[str, list[Unit]]:
        """Each side's units, every HQ followed by all that are under it."""
        chains: dict[str, list[Unit]] = {side: [] for side in self.side_names}
        for unit in self.below(None):
            chains[unit.side].append(unit)
        return chains

    @cached_property
    def place_in_chain(self) -> dict[str, int]:
        return {
            unit.name: place for chain in self.chains.values() for place, unit in enumerate(chain)
        }

    def below(self, name: str | None) -> Iterator[Unit]:
        ahead = self.subordinates.get(name, [])[::-1]
        while ahead:
            yield (unit := ahead.pop())
            ahead += reversed(self.subordinates.get(unit.name, ()))

    def present(self, unit: Unit) -> bool:
        return unit.name not in self.absent

    def is_hq(self, unit: Unit) -> bool:
        return unit.name in self.subordinates

    def is_under(self, unit: Unit, hq: str) -> bool:
        while unit.superior is not None and unit.superior != hq:
            unit = self.by_name[unit.superior]
        return unit.superior == hq

    def side(self, name: str) -> Side:
        return self.sides[self.side_names.index(find(name, self.side_names, "side"))]

    def unit(self, name: str) -> Unit:
        return self.by_name[find(name, self.by_name, "unit")]

    def losing(self, unit: Unit) -> "Roster":
        if not self.present(unit):
            raise Refused(f"{unit.name} is not on the table.")
        if self.strength.total() == 1:
            raise Refused(f"{unit.name} is the last unit on the table.")
        return replace(self, absent={**self.absent, unit.name: "lost"})

    def joined_by(self, unit: Unit) -> "Roster":
        """The roster with a reserve, a unit that was lost, or a new one on the table."""
        if unit.name in self.absent:
            absent = {name: why for name, why in self.absent.items() if name != unit.name}
            return replace(self, absent=absent)
        if unit.name in self.by_name:
            raise Refused(f"{unit.name} is already on the table.")
        if len(self.units) >= MAX_UNITS:
            raise Refused(f"A game has at most {MAX_UNITS} units.")
        return replace(self, units=(*self.units, unit))
