"""A scenario with some options changed, so that house rules can be compared without new files."""

from typing import Any

from msgspec import json
from msgspec.structs import replace

from tablebox.files.shapes import Shaper
from tablebox.files.text import BadFile
from tablebox_rules.game import new_game
from tablebox_rules.names import find, fold
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Refused


def variant(scenario: Scenario, changes: str) -> Scenario:
    """Changes are written `runs=damped,Red.units=8`: activation options, or a side's."""
    place = f"--with {changes}"
    written = json.decode(json.encode({"activation": scenario.activation, "sides": scenario.sides}))
    sides = {side["name"]: side for side in written["sides"]}
    try:
        # A new system drops the old one's options, so it goes before any of its own.
        for change in sorted(changes.split(","), key=lambda c: not fold(c).startswith("system")):
            path, equals, value = change.partition("=")
            if not equals:
                raise Refused("Write each change as option=value, such as runs=damped.")
            side, _, key = path.rpartition(".")
            _set(sides[find(side, sides, "side")] if side else written["activation"], key, value)
        shaped = Shaper().shape(written, Scenario, place)
        changed = replace(scenario, activation=shaped.activation, sides=shaped.sides)
        new_game(changed)
    except BadFile:
        raise
    except Refused as fault:
        raise BadFile(place, str(fault)) from None
    return changed


def _set(table: dict[str, Any], key: str, value: str) -> None:
    if fold(key) == "system":
        table.clear()
    table[next((known for known in table if fold(known) == fold(key)), key)] = value
