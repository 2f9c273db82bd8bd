"""Scenarios of any size, with names and numbers that no screen was laid out for."""

from random import Random

from msgspec.structs import replace

from tablebox.files.scenarios import named_scenario
from tablebox_rules.roster import Side, Unit

_WORDS = ("Guards", "Rifles", "Jäger", "Hussars", "Zouaves", "Sappers", "Lancers", "Militia")


def companies(built_in, count):
    """`count` companies of 13 units a side."""
    sides = (Side("Red", companies=count), Side("Black", companies=count))
    return replace(named_scenario(built_in), sides=sides, units=())


def named_units(built_in, count):
    rng, sides = Random(count), (Side("Union"), Side("Confederate"))
    units = (Unit(f"{n + 1} {rng.choice(_WORDS)}", sides[n % 2].name) for n in range(count))
    return replace(named_scenario(built_in), sides=sides, units=tuple(units))


def eight_sides(built_in):
    sides = tuple(Side(name, 5 + 3 * n) for n, name in enumerate(_WORDS))
    return replace(named_scenario(built_in), sides=sides)
