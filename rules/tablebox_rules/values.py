"""What every rule is made of: frozen values, the commands and results among them, and refusals."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

MAX_SIDES = 8
MAX_UNITS = 5000
MAX_CARDS = 10_000
MAX_FIGURES = 99
MAX_NAME = 60

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=500)]


class Refused(Exception):
    """What was asked cannot be done, and nothing has changed. The message tells a player why."""


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Command(Value, frozen=True, tag_field="kind"):
    """Something that a player asks for, by whatever route."""


class Result(Value, frozen=True, tag_field="kind", omit_defaults=True, kw_only=True):
    """What came of a command. Results are public: one never holds a secret."""

    turn_ends: bool = False
    irreversible: ClassVar[bool] = False


class Noted(Result, frozen=True, tag="note"):
    """A correction. It is logged, but the result in force stays in force."""

    text: str
    quiet: bool = False
    """Only a change of screen: nothing to report, or to undo by itself."""


class Tally(Value, frozen=True):
    """How much of something happened, and how much was to be expected."""

    label: str
    observed: float
    expected: float
