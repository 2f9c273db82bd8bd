"""A turn in progress, and what a method must decide about it."""

from typing import NamedTuple, Protocol

from tablebox_rules.roster import Roster, Unit
from tablebox_rules.values import Value


class Activation(Value, frozen=True):
    """The unit that is acting, and what has become of its successes."""

    unit: str
    dice: tuple[int, ...]
    received: int
    held: int
    wave: int
    nth: int
    spent: tuple[str, ...] = ()
    given: tuple[str, ...] = ()


class Turn(Value, frozen=True, tag="risus"):
    order: tuple[str, ...] = ()
    """The sides by initiative; empty between turns."""
    initiative: dict[str, tuple[int, ...]] = {}
    """The dice that each commanding HQ rolled for the turn."""
    active: Activation | None = None
    gifts: dict[str, int] = {}
    """Method 2: successes given to units that have yet to roll."""
    waves: dict[str, tuple[int, ...]] = {}
    """Method 1: the wave of each activation that a unit has been granted."""
    waiting: dict[str, int] = {}
    """Method 1: how many of those a unit has had, while it has more to come."""


class Slot(NamedTuple):
    """An activation that is about to happen."""

    unit: Unit
    wave: int = 1
    nth: int = 1


class Method(Protocol):
    def begin(self, turn: Turn) -> Turn:
        """Set a turn going once the initiative is known."""

    def next_slot(self, turn: Turn, roster: Roster) -> Slot | None: ...

    def take(self, turn: Turn, slot: Slot) -> tuple[Turn, int]:
        """Strike a slot off, and give the successes that its unit had been handed."""

    def objection(self, turn: Turn, giver: Activation, unit: Unit, roster: Roster) -> str | None:
        """Why the acting HQ may not give this unit a success, if it may not."""

    def give(self, turn: Turn, giver: Activation, unit: Unit) -> Turn: ...
