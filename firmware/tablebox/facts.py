"""Results put into words, once, for the screen, the typed game, reports and browsers alike."""

from functools import singledispatch

from msgspec import Struct

from tablebox_rules.action.cards import Measure, Rings
from tablebox_rules.action.shots import Blasted, Fate, Fired, Scattered, column_for
from tablebox_rules.game import Ready
from tablebox_rules.names import counted
from tablebox_rules.roster import Rating
from tablebox_rules.values import Noted, Result
from tablebox_rules.wounds import Ringed

FATES_AT_A_GLANCE = 4
"""A longer list has to be scrolled, so its hits come first."""
USUAL_HINT = "DRAW next   push menu"


class Fact(Struct, frozen=True):
    """In "RED 3, card 5, run −2", RED is the headline, 3 the figure and the rest the reason."""

    headline: str
    figure: str = ""
    reason: str = ""
    details: tuple[str, ...] = ()
    side: str | None = None
    """Whose go it is."""
    unit: str | None = None
    hint: str = USUAL_HINT
    deed: str = ""
    """What to call this when it is undone, if the headline would not do."""

    @property
    def short(self) -> str:
        return f"{self.headline} {self.figure}".strip()

    @property
    def who(self) -> str:
        """The briefest reminder of whose go this is."""
        return self.unit or (self.short if self.figure.isdecimal() else self.headline)

    @property
    def why(self) -> str:
        return "; ".join(filter(None, (self.reason, *self.details)))

    def __str__(self) -> str:
        return f"{self.short} ({self.why})" if self.why else self.short


class Ruler(Struct, frozen=True):
    """How the players measure."""

    rings: Rings
    measure: Measure

    def length(self, landed: Scattered) -> float:
        return self.rings.radius(landed.ring).times(landed.radii, self.measure)

    def distance(self, landed: Scattered) -> str:
        length = self.length(landed)
        return f'{length:g}"' if self.measure == "inches" else f"{length:g}cm"


def shift_and_column(rating: Rating, shift: int) -> str:
    column, stopped = column_for(rating, shift)
    return f"{shift:+}, {'stops at' if stopped else 'column'} {column}"


@singledispatch
def fact(result: Result, ruler: Ruler) -> Fact:
    """Each system's module in `tablebox.systems` adds the words for its own results."""
    raise NotImplementedError(type(result))


@fact.register
def _ready(result: Ready, ruler: Ruler) -> Fact:
    return Fact("Ready", reason=result.title, hint="DRAW start  push menu")


@fact.register
def _noted(result: Noted, ruler: Ruler) -> Fact:
    return Fact(result.text, reason="turn over" if result.turn_ends else "")


@fact.register
def _scattered(result: Scattered, ruler: Ruler) -> Fact:
    aim = (
        f"{result.weapon}, {result.ring} ring",
        _column(result),
        *["the last blast is cancelled"] * result.cancels,
    )
    if result.direction is None:
        return Fact("On target", reason="0 radii", details=aim)
    radii = counted(result.radii, "radius", "radii")
    return Fact(result.direction.capitalize(), ruler.distance(result), radii, aim)


@fact.register
def _blasted(result: Blasted, ruler: Ruler) -> Fact:
    hits = sum(fate.hit for fate in result.figures)
    fates = list(enumerate(result.figures, start=1))
    if len(fates) > FATES_AT_A_GLANCE:
        fates.sort(key=lambda numbered: not numbered[1].hit)
    return Fact(
        f"{hits} of {len(result.figures)} hit",
        reason=f"{result.weapon}, {result.ring} ring",
        details=tuple(f"{number} {_fate(fate)}" for number, fate in fates),
    )


@fact.register
def _fired(result: Fired, ruler: Ruler) -> Fact:
    aim = f"{result.weapon}, {_column(result)}"
    if not result.hit:
        return Fact("Miss", reason=f"{result.weapon}, {result.rating}", details=(_column(result),))
    fate = _fate(Fate(True, result.location, result.severity))
    if result.group == 1:
        return Fact("Hit", reason=fate, details=(aim,))
    return Fact("Hit fig.", str(result.figure), fate, (aim,))


@fact.register
def _ringed(result: Ringed, ruler: Ruler) -> Fact:
    state = [f"{len(result.rings)}/{result.wounds} wounds"]
    state += ["OUT"] if result.out_of_action else [counted(result.attack, "die", "dice")]
    warnings = ["contagious"] * result.contagious + ["unit lost"] * result.unit_lost
    return Fact(
        f"{result.ring.capitalize()} ring",
        f"{result.change:+}",
        f"{'on' if result.change > 0 else 'off'} {result.model}",
        tuple(filter(None, (", ".join(state), ", ".join(warnings)))),
    )


def _column(shot: Scattered | Fired) -> str:
    return f"column {shot.column}{', shift stops here' if shot.shift_stopped else ''}"


def _fate(fate: Fate) -> str:
    return f"{fate.location}, {fate.severity}" if fate.hit else "unhurt"
