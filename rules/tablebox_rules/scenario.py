"""All that is settled before a game starts."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta

from tablebox_rules.action.cards import WEAPONS, ActionCard, Rings, Weapon
from tablebox_rules.names import find, fold
from tablebox_rules.roster import Side, Unit, Wounds
from tablebox_rules.systems.base import System
from tablebox_rules.systems.catalogue import AnySystem
from tablebox_rules.values import MAX_SIDES, MAX_UNITS, Name, Text, Value

MAX_ACTION_CARDS = 500
MAX_WEAPONS = 200


class Scenario(Value, frozen=True, dict=True, kw_only=True):
    format: Literal[1] = 1
    title: Name = "Untitled"
    description: Text = ""
    wounds: Wounds = 3
    activation: AnySystem
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=MAX_SIDES)]
    units: Annotated[tuple[Unit, ...], Meta(max_length=MAX_UNITS)] = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_WEAPONS)] = ()
    rings: Rings = Rings()
    action_deck: Annotated[tuple[ActionCard, ...], Meta(max_length=MAX_ACTION_CARDS)] = ()
    """Empty for the built-in deck."""

    @property
    def system(self) -> System[Any]:
        return self.activation

    @property
    def names_units(self) -> bool:
        """Whether the players can tell units apart, and so may want to track them."""
        return bool(self.units) or any(side.companies for side in self.sides)

    @cached_property
    def armoury(self) -> dict[str, Weapon]:
        """The built-in weapons and the scenario's own, which replace any of the same name."""
        weapons = {fold(weapon.name): weapon for weapon in (*WEAPONS, *self.weapons)}
        return {weapon.name: weapon for weapon in weapons.values()}

    def wounds_of(self, unit: Unit) -> int:
        """How many rings put one of its models out of action."""
        return unit.wounds or self.wounds

    def weapon(self, name: str) -> Weapon:
        return self.armoury[find(name, self.armoury, "weapon")]
