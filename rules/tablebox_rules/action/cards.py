"""What an action card says, and the weapons and rings that it is read for."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tablebox_rules.roster import Rating
from tablebox_rules.values import Name, Value

Direction = Literal[
    "long", "long right", "right", "short right", "short", "short left", "left", "long left"
]
RingSize = Literal["small", "medium", "large"]
Burst = Literal[RingSize, "miss"]
Severity = Literal["wounded", "out of action"]
Damage = Literal["normal", "poison", "pestilence", "necrotic", "magic"]
Measure = Literal["inches", "cm"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
"""Clockwise, starting away from the firer."""
RING_SIZES: tuple[RingSize, ...] = get_args(RingSize)
RATINGS: tuple[Rating, ...] = get_args(Rating)
"""In the order of the columns that they start in."""
COLUMNS = 10

_CM_PER_INCH = 2.54
_EveryColumn = Meta(min_length=COLUMNS, max_length=COLUMNS)
_Length = Annotated[float, Meta(gt=0, le=100)]


class ActionCard(Value, frozen=True, cache_hash=True):
    direction: Direction
    scatter: Annotated[tuple[Annotated[int, Meta(ge=0, le=20)], ...], _EveryColumn]
    hit: Annotated[tuple[bool, ...], _EveryColumn]
    burst: Burst
    """The smallest ring that hits."""
    location: Name
    severity: Severity
    figure: Annotated[int, Meta(ge=1, le=100)]
    """How far along the target group the hit falls, in hundredths."""

    def bursts(self, ring: RingSize) -> bool:
        return self.burst in RING_SIZES[: RING_SIZES.index(ring) + 1]

    def figure_of(self, group: int) -> int:
        return (self.figure - 1) * group // 100 + 1


class Weapon(Value, frozen=True):
    """A weapon with a ring is HE; one without is for direct fire or close combat."""

    name: Name
    ring: RingSize | None = None
    scatter: Annotated[int, Meta(ge=1, le=10)] = 1
    damage: Damage = "normal"


WEAPONS = (
    Weapon("grenade", "small", 1),
    Weapon("gun", "medium", 1),
    Weapon("mortar", "medium", 2),
    Weapon("heavy-mortar", "large", 2),
    Weapon("artillery", "large", 3),
    Weapon("rifle"),
)


class Radius(Value, frozen=True):
    """From a ring's centre to a flat side. Either measure may be left to follow from the other."""

    inches: _Length | None = None
    cm: _Length | None = None

    def __post_init__(self) -> None:
        if not (self.inches or self.cm):
            raise ValueError("A ring needs its radius in 'inches' or 'cm'")

    def length(self, measure: Measure) -> float:
        if measure == "inches":
            return self.inches or round((self.cm or 0) / _CM_PER_INCH, 1)
        return self.cm or round((self.inches or 0) * _CM_PER_INCH, 1)

    def times(self, radii: int, measure: Measure) -> float:
        return round(radii * self.length(measure), 2)


class Rings(Value, frozen=True):
    small: Radius = Radius(1.5, 4)
    medium: Radius = Radius(2.5, 6)
    large: Radius = Radius(4, 10)

    def radius(self, ring: RingSize) -> Radius:
        return {"small": self.small, "medium": self.medium, "large": self.large}[ring]
