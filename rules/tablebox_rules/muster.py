"""Making a sound roster from what a scenario says: named units, or just a few numbers."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from msgspec.structs import replace

from tablebox_rules.names import find, first_repeat, fold, unknown
from tablebox_rules.roster import Roster, Side, Unit
from tablebox_rules.values import MAX_UNITS, Refused


class BadRow(Refused):
    """One item of a scenario's list is wrong. Whoever read the list knows where it stood."""

    def __init__(self, key: str, position: int, reason: str) -> None:
        super().__init__(reason)
        self.key = key
        self.position = position


def muster(sides: Sequence[Side], named: Sequence[Unit]) -> Roster:
    if (repeat := first_repeat(side.name for side in sides)) is not None:
        raise BadRow("sides", repeat, f"Two sides are called '{sides[repeat].name}'.")
    units = _linked(named, [side.name for side in sides])
    for position, side in enumerate(sides):
        listed = sum(unit.side == side.name for unit in units)
        size = listed or _chain_size(side) or side.units or 0
        if side.units not in (None, size) or (listed and side.companies):
            extra = "companies" if listed and side.companies else "units"
            given = "listed by name" if listed else "made by its companies"
            reason = f"{side.name}'s units are {given}, so leave out its number of {extra}."
            raise BadRow("sides", position, reason)
        if len(units) + size - listed > MAX_UNITS:
            raise Refused(f"A game has at most {MAX_UNITS} units.")
        if side.companies:
            units += _chain_of_command(side)
        elif not listed:
            units += (numbered_unit(side.name, number + 1) for number in range(size))
    if (repeat := first_repeat(unit.name for unit in units)) is not None:
        raise Refused(f"Two units are called '{units[repeat].name}'.")
    reserves = (unit.name for unit in units if unit.reserve)
    return Roster(tuple(sides), tuple(units), dict.fromkeys(reserves, "reserve"))


def numbered_unit(side: str, number: int) -> Unit:
    return Unit(f"{side} unit {number}", side)


def _linked(named: Sequence[Unit], sides: Sequence[str]) -> list[Unit]:
    """The units, with each side and superior spelt as its owner spells it."""
    if (repeat := first_repeat(unit.name for unit in named)) is not None:
        raise BadRow("units", repeat, f"Two units are called '{named[repeat].name}'.")
    by_name = {fold(unit.name): unit for unit in named}
    units = []
    for position, unit in enumerate(named):
        try:
            units.append(_link(unit, by_name, sides))
        except Refused as refusal:
            raise BadRow("units", position, str(refusal)) from None
    _refuse_loops(units)
    return units


def _link(unit: Unit, by_name: dict[str, Unit], sides: Sequence[str]) -> Unit:
    side = find(unit.side, sides, "side")
    if fold(unit.name) in map(fold, sides):
        raise Refused(f"'{unit.name}' is the name of a side, so a unit cannot have it.")
    if unit.superior is None:
        return replace(unit, side=side)
    if fold(unit.superior) not in by_name:
        raise unknown(unit.superior, [other.name for other in by_name.values()], "superior")
    superior = by_name[fold(unit.superior)]
    if fold(superior.side) != fold(side):
        raise Refused(f"{unit.name} cannot be under {superior.name}, which is on another side.")
    return replace(unit, side=side, superior=superior.name)


def _refuse_loops(units: Sequence[Unit]) -> None:
    roster = Roster((), tuple(units), {})
    commanded = {unit.name for unit in roster.below(None)}
    unit = next((unit for unit in units if unit.name not in commanded), None)
    met = set()
    while unit and unit.superior:
        if unit.name in met:
            reason = f"The chain of command has a loop: {unit.name} is above itself."
            raise BadRow("units", units.index(unit), reason)
        met.add(unit.name)
        unit = roster.by_name[unit.superior]


def _chain_size(side: Side) -> int:
    return side.companies * (1 + side.platoons * (1 + side.squads))


def _chain_of_command(side: Side) -> Iterator[Unit]:
    for number in range(side.companies):
        company = f"{side.name} {_letters(number)}"
        yield Unit(f"{company} HQ", side.name)
        for platoon in range(1, side.platoons + 1):
            yield Unit(f"{company}{platoon} HQ", side.name, f"{company} HQ")
            for squad in range(1, side.squads + 1):
                yield Unit(f"{company}{platoon}.{squad}", side.name, f"{company}{platoon} HQ")


def _letters(number: int) -> str:
    """A, B … Z, AA, AB …"""
    earlier, last = divmod(number, len(ascii_uppercase))
    return (_letters(earlier - 1) if earlier else "") + ascii_uppercase[last]
