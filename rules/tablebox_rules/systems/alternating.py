"""Portable initiative without cards: sides take turns, and a die says with how many units."""

from collections.abc import Iterable

from tablebox_rules.chance import Luck, draw_lots, roll_die
from tablebox_rules.roster import Roster
from tablebox_rules.systems.base import System, initiative_value, require_units, units_for
from tablebox_rules.values import Result, Tally, Value


class Rotation(Value, frozen=True, tag="alternating"):
    values: tuple[int, ...]
    first: int | None = None
    acted: int = 0


class DieRolled(Result, frozen=True, tag="die"):
    side: str
    die: int
    initiative_value: int
    activations: int


class Alternating(System[Rotation], frozen=True, tag="alternating"):
    recount: bool = False

    def start(self, roster: Roster) -> Rotation:
        require_units(roster)
        return Rotation(_values(roster))

    def draw(self, state: Rotation, roster: Roster, luck: Luck) -> tuple[Rotation, DieRolled]:
        sides = roster.side_names
        values = _values(roster) if self.recount and not state.acted else state.values
        first = draw_lots(len(sides), luck("lots")) if state.first is None else state.first
        position = (first + state.acted) % len(sides)
        die = roll_die(luck(f"die/{sides[position]}"))
        shift = (die - 1) // 2 - 1
        acted = (state.acted + 1) % len(sides)
        iv = values[position]
        result = DieRolled(sides[position], die, iv, units_for(iv + shift), turn_ends=not acted)
        return Rotation(values, first, acted), result

    def tally(self, before: Rotation, result: Result, roster: Roster) -> Iterable[Tally]:
        assert isinstance(result, DieRolled)
        return [Tally(f"{result.side} pips", result.die, 3.5)]


def _values(roster: Roster) -> tuple[int, ...]:
    return tuple(initiative_value(roster, side) for side in roster.side_names)
