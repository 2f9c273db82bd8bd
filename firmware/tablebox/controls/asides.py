"""Shots and wounds, shown while the activation that they interrupted waits in the corner."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from tablebox.controls.aim import BLAST_FIRST, RealActionCards
from tablebox.controls.home import GamePage, headline, numbered
from tablebox.controls.pages import clamped
from tablebox.facts import FATES_AT_A_GLANCE
from tablebox.screens.layouts import Landing, Listing, Screen, wrapped
from tablebox.tags import Meaning
from tablebox.views import ruler_of
from tablebox_hardware.devices import Button
from tablebox_rules.action.cards import DIRECTIONS
from tablebox_rules.action.shots import Blast, Blasted, Scattered
from tablebox_rules.play import Back
from tablebox_rules.values import MAX_FIGURES, Refused
from tablebox_rules.wounds import PutHit

if TYPE_CHECKING:
    from tablebox.controls.box import Box


class _Interruption(GamePage):
    @property
    def corner(self) -> str:
        return self.box.fact(self.box.session.game.current).who.upper()

    def back(self) -> None:
        self.box.do(Back())


class LandedPage(_Interruption):
    """Between scatter and blast."""

    def __init__(self, box: "Box", landed: Scattered) -> None:
        super().__init__(box)
        self._landed, self._figures = landed, 1
        self._real_cards = RealActionCards(box)

    def screen(self) -> Screen:
        landed, fact, ruler = self._landed, self.fact, ruler_of(self.box.session)
        return Landing(
            DIRECTIONS.index(landed.direction) if landed.direction else None,
            f"{ruler.length(landed):g}" if landed.radii else "ON TARGET",
            ruler.measure[:2] if landed.radii else "",
            (
                f"{fact.reason}, {landed.weapon}",
                "shift stopped" if landed.shift_stopped else f"{landed.ring} ring",
            ),
            self._figures,
            corner=self.corner,
            number=numbered(self.outcome),
            hint="dial figures  HE blast",
        )

    def turn(self, steps: int) -> None:
        self._figures = clamped(self._figures + steps, MAX_FIGURES)

    def press(self, button: Button) -> None:
        if button is Button.HE:
            self.box.do(Blast(self._figures))
        elif button is Button.BACK:
            self.back()
        else:
            raise Refused(BLAST_FIRST)

    def use(self, meaning: Meaning) -> bool:
        if meaning.kind == "action":
            self._real_cards.add(Blast(self._figures), meaning)
        return meaning.kind == "action"


class AsidePage(_Interruption):
    """A blast, a shot or a wound. Hits can be put on named models, but nobody is asked to."""

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._fates = wrapped(self.fact.details, indent="  ")
        self._top = 0

    @property
    def _hits_to_put(self) -> int:
        session = self.box.session
        return len(session.game.hits) if session.scenario.names_units else 0

    def screen(self) -> Screen:
        hint = "push put hit  BACK return" if self._hits_to_put else "DRAW next   BACK return"
        if not isinstance(self.outcome.result, Blasted):
            return replace(headline(self.fact, self.outcome, self.corner)[0], hint=hint)
        shown = self._fates[self._top : self._top + FATES_AT_A_GLANCE]
        if self._top + FATES_AT_A_GLANCE < len(self._fates):
            hint = "dial more  push put hit" if self._hits_to_put else "dial more  BACK return"
        number = numbered(self.outcome)
        return Listing(
            self.fact.headline, tuple(shown), corner=self.corner, number=number, hint=hint
        )

    def turn(self, steps: int) -> None:
        if isinstance(self.outcome.result, Blasted):
            self._top = clamped(self._top + steps, len(self._fates) - FATES_AT_A_GLANCE)
        else:
            self.read_all()

    def push(self) -> None:
        if self._hits_to_put:
            from tablebox.controls.casualties import open_hit_menu

            open_hit_menu(self.box)
        else:
            super().push()

    def use(self, meaning: Meaning) -> bool:
        if puts_hit := meaning.kind == "unit" and bool(self._hits_to_put):
            self.box.do(PutHit(meaning.name))
        return puts_hit
