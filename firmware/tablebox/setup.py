"""What can be set before a game, and on the box itself, as fields to dial or to type."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from tablebox.fields import Field
from tablebox.files.scenarios import named_scenario
from tablebox.files.shapes import type_of
from tablebox.session import Session
from tablebox.storage.preferences import BRIGHTEST
from tablebox.systems import face_of
from tablebox_rules.game import new_game
from tablebox_rules.roster import Side
from tablebox_rules.scenario import Scenario

SIDE_NAMES = ("Red", "Black", "Blue", "Green", "Yellow", "White", "Grey", "Brown")
STARTING_POINTS = (
    "portable",
    "alternating",
    "duel",
    "command",
    "colour-deck",
    "dice-bag",
    "tea-break",
    "chit-cup",
    "wager",
    "risus",
)
"""The built-in scenarios whose rules the first field offers."""

_USUAL_UNITS = 10
_SIDE_CHOICES: dict[str, Sequence[object]] = {
    "units": range(1, 501),
    "commander": ("poor", "average", "excellent", *range(1, 41)),
    "companies": range(1, 41),
    "platoons": range(1, 10),
    "squads": range(10),
    "auto": (False, True),
}
_ROSTER_KEYS = ("units", "companies", "platoons", "squads")


class Draft:
    """A new game, which starts as a copy of another."""

    def __init__(self, scenario: Scenario) -> None:
        self._first = self.scenario = scenario
        self._starting_point: str | None = None

    def fields(self) -> list[Field]:
        games = (None, *STARTING_POINTS)
        game = Field(
            "Game", games, self._starting_point, self._start_from, lambda _: self.scenario.title
        )
        return [game, *self.side_fields(), *self._option_fields(), *self._side_count_field()]

    def side_fields(self) -> Iterator[Field]:
        keys = face_of(self.scenario).side_keys(self.scenario)
        for place, side in enumerate(self.scenario.sides):
            for key in keys:
                if not self._is_settled(side, key):
                    put = partial(self._set_side, place, key)
                    yield Field(f"{side.name} {key}", _SIDE_CHOICES[key], getattr(side, key), put)

    def _is_settled(self, side: Side, key: str) -> bool:
        """Whether a number would contradict the units that the scenario names."""
        if self.scenario.units:
            return key in _ROSTER_KEYS
        return key == "units" and bool(side.companies)

    def _option_fields(self) -> Iterator[Field]:
        system = self.scenario.activation
        described = type_of(type(system))
        assert isinstance(described, inspect.StructType)
        for option in described.fields:
            choices = _choices(option.type, option.default)
            if choices and option.name not in face_of(self.scenario).fixed_options:
                label = option.name.replace("_", " ").capitalize()
                put = partial(self._set_option, option.name)
                yield Field(label, choices, getattr(system, option.name), put)

    def _side_count_field(self) -> Iterator[Field]:
        scenario = self.scenario
        most = scenario.system.most_sides
        if most > 2 and not scenario.units and face_of(scenario).side_keys(scenario):
            yield Field("Sides", range(2, most + 1), len(scenario.sides), self._set_side_count)

    def _start_from(self, name: str | None) -> None:
        """Other rules, for armies of the same size."""
        self._starting_point = name
        if name is None:
            self.scenario = self._first
            return
        strength = new_game(self._first).roster.strength
        sizes = [strength[side.name] or _USUAL_UNITS for side in self._first.sides]
        rules = named_scenario(name)
        sides = [replace(side, name=n) for side, n in zip(rules.sides, SIDE_NAMES, strict=False)]
        if "units" in face_of(rules).side_keys(rules):
            sides = [replace(side, units=size) for side, size in zip(sides, sizes, strict=False)]
        self.scenario = replace(
            self._first,
            title=rules.title,
            description="",
            activation=rules.activation,
            sides=tuple(sides),
            units=(),
        )

    def _set_side(self, place: int, key: str, value: Any) -> None:
        sides = list(self.scenario.sides)
        sides[place] = replace(sides[place], **{key: value})
        self.scenario = replace(self.scenario, sides=tuple(sides))

    def _set_option(self, key: str, value: Any) -> None:
        """A built-in title such as "Portable, damped" would no longer be true."""
        activation = replace(self.scenario.activation, **{key: value})
        title = self.scenario.title
        if title.lower().startswith(activation.name):
            title = title.partition(",")[0]
        self.scenario = replace(self.scenario, activation=activation, title=title)

    def _set_side_count(self, count: int) -> None:
        sides: list[Side] = list(self.scenario.sides[:count])
        taken = {side.name.lower() for side in sides}
        free = [name for name in SIDE_NAMES if name.lower() not in taken]
        sides += [replace(sides[-1], name=name) for name in free[: count - len(sides)]]
        self.scenario = replace(self.scenario, sides=tuple(sides))


def preference_fields(session: Session) -> list[Field]:
    def field(key: str, choices: Sequence[object]) -> Field:
        value = getattr(session.preferences, key)
        return Field(key.capitalize(), choices, value, lambda new: session.prefer(**{key: new}))

    return [
        field("brightness", range(1, BRIGHTEST + 1)),
        field("sound", (True, False)),
        field("measure", ("inches", "cm")),
    ]


def _choices(kind: inspect.Type, default: object) -> Sequence[object]:
    match kind:
        case inspect.BoolType():
            return (False, True)
        case inspect.LiteralType():
            return sorted(kind.values, key=lambda value: value != default)
        case inspect.IntType(ge=int(least), le=int(most)):
            return range(least, most + 1)
    return ()
