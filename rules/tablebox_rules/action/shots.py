"""Resolving a shot with the action deck."""

from typing import Annotated

from msgspec import Meta

from tablebox_rules.action.cards import (
    COLUMNS,
    RATINGS,
    ActionCard,
    Damage,
    Direction,
    RingSize,
    Severity,
    Weapon,
)
from tablebox_rules.chance import Chance
from tablebox_rules.pile import Pile
from tablebox_rules.roster import Rating
from tablebox_rules.values import MAX_FIGURES, Command, Name, Refused, Result, Value

ActionDeck = Pile[ActionCard]
MAX_SHIFT = 20
USEFUL_SHIFTS = range(1 - COLUMNS, COLUMNS)
Shift = Annotated[int, Meta(ge=-MAX_SHIFT, le=MAX_SHIFT)]


class ShotCommand(Command, frozen=True, kw_only=True):
    cards: tuple[int, ...] = ()
    """The numbers of the real action cards that the players turned, if they did."""


class He(ShotCommand, frozen=True, tag="he"):
    weapon: Name = "grenade"
    rating: Rating = "veteran"
    shift: Shift = 0


class Blast(ShotCommand, frozen=True, tag="blast"):
    figures: Annotated[int, Meta(ge=0, le=MAX_FIGURES)]


class Fire(ShotCommand, frozen=True, tag="fire"):
    weapon: Name = "rifle"
    rating: Rating = "veteran"
    shift: Shift = 0
    figures: Annotated[int, Meta(ge=1, le=MAX_FIGURES)] = 1


class Scattered(Result, frozen=True, tag="scatter"):
    weapon: str
    ring: RingSize
    rating: Rating
    column: int
    radii: int
    direction: Direction | None
    shift_stopped: bool = False
    cancels: bool = False
    """The round before this one had landed, and its blast was never resolved."""


class Fate(Value, frozen=True, omit_defaults=True):
    hit: bool
    location: str | None = None
    severity: Severity | None = None


class Blasted(Result, frozen=True, tag="blast"):
    weapon: str
    ring: RingSize
    figures: tuple[Fate, ...]


class Fired(Result, frozen=True, tag="fire"):
    weapon: str
    rating: Rating
    column: int
    group: int
    hit: bool
    figure: int | None = None
    location: str | None = None
    severity: Severity | None = None
    shift_stopped: bool = False


class Hit(Value, frozen=True):
    """A hit that has not been put on a model, and need not be."""

    damage: Damage
    severity: Severity
    figure: int = 1


def column_for(rating: Rating, shift: int) -> tuple[int, bool]:
    """The column, from 1, and whether the shift was stopped at an end."""
    wanted = RATINGS.index(rating) + 1 + shift
    column = min(max(wanted, 1), COLUMNS)
    return column, column != wanted


def scatter(
    deck: ActionDeck, shot: He, weapon: Weapon, chance: Chance
) -> tuple[ActionDeck, Scattered]:
    if weapon.ring is None:
        raise Refused(f"'{weapon.name}' has no burst ring. Use FIRE.")
    column, stopped = column_for(shot.rating, shot.shift)
    deck, card = deck.draw(chance)
    radii = card.scatter[column - 1] * weapon.scatter
    direction = card.direction if radii else None
    return deck, Scattered(weapon.name, weapon.ring, shot.rating, column, radii, direction, stopped)


def burst(deck: ActionDeck, ring: RingSize, chance: Chance) -> tuple[ActionDeck, Fate]:
    """What becomes of one figure in the ring."""
    deck, card = deck.draw(chance)
    if not card.bursts(ring):
        return deck, Fate(hit=False)
    deck, damage = deck.draw(chance)
    return deck, Fate(True, damage.location, damage.severity)


def blast(
    deck: ActionDeck, landed: Scattered, figures: int, chance: Chance
) -> tuple[ActionDeck, Blasted]:
    fates = []
    for _ in range(figures):
        deck, fate = burst(deck, landed.ring, chance)
        fates.append(fate)
    return deck, Blasted(landed.weapon, landed.ring, tuple(fates))


def fire(deck: ActionDeck, shot: Fire, weapon: Weapon, chance: Chance) -> tuple[ActionDeck, Fired]:
    if weapon.ring:
        raise Refused(f"'{weapon.name}' has a burst ring. Use HE.")
    column, stopped = column_for(shot.rating, shot.shift)
    aim = (weapon.name, shot.rating, column, shot.figures)
    deck, card = deck.draw(chance)
    if not card.hit[column - 1]:
        return deck, Fired(*aim, hit=False, shift_stopped=stopped)
    deck, damage = deck.draw(chance)
    figure = damage.figure_of(shot.figures)
    return deck, Fired(*aim, True, figure, damage.location, damage.severity, stopped)
