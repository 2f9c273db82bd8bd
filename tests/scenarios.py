"""Scenarios for tests and benchmarks, written in a line."""

from pathlib import Path

from tablebox.files.scenarios import scenario_from


def written(system, red=10, black=10, more=(), roster=(), extra=None, **options):
    """A scenario for Red and Black, each a number of units or a table of the side's keys."""
    sides = [
        {"name": name, **(side if isinstance(side, dict) else {"units": side})}
        for name, side in (("Red", red), ("Black", black))
    ]
    activation = {"system": system, **options}
    keys = {"activation": activation, "sides": [*sides, *more], "units": list(roster)}
    return scenario_from(keys | (extra or {}), "test", Path())
