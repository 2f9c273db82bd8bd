"""The page that says who acts, which is where the box spends the game."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tablebox.controls.aim import AimPage
from tablebox.controls.pages import Item, Page
from tablebox.facts import Fact
from tablebox.screens.layouts import BODY_COLUMNS, Headline, Screen, wrapped
from tablebox_hardware.devices import Button
from tablebox_rules.game import Outcome
from tablebox_rules.play import offers
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Command

if TYPE_CHECKING:
    from tablebox.controls.box import Box

_SMALL_LINES = 3


class GamePage(Page):
    """A page that shows the result in force."""

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.outcome = box.session.game.in_force
        self.fact = box.fact(self.outcome)

    def press(self, button: Button) -> None:
        game = self.box.session.game
        match button:
            case Button.DRAW:
                self.box.do(Draw())
            case Button.HE:
                self.box.open(AimPage(self.box, game.last_he))
            case Button.FIRE:
                self.box.open(AimPage(self.box, game.last_fire))
            case Button.OK:
                self.push()
            case Button.BACK:
                self.back()

    def push(self) -> None:
        from tablebox.controls.menu import open_main_menu

        open_main_menu(self.box)

    def back(self) -> None:
        self.box.tell("Hold BACK to undo.")

    def read_all(self) -> None:
        self.box.open_text(self.fact.short, [self.fact.reason, *filter(None, self.fact.details)])


class ActivationPage(GamePage):
    """The dial runs through what the system offers, and its push takes the offer."""

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        fact, corner = self.fact, f"Turn {self.outcome.turn}"
        if fact.unit and fact.side and fact.side not in fact.unit + fact.reason:
            corner += f", {fact.side}"
        self._screen, self._overflows = headline(fact, self.outcome, corner)
        self.chosen: int | None = None
        self._offer_spent = False

    @cached_property
    def offers(self) -> list[Command]:
        return offers(self.box.session.scenario, self.box.session.game)

    def choices(self) -> Sequence[Item]:
        box = self.box
        items = [Item(box.offer_label(c), partial(take_offer, box, c)) for c in self.offers]
        return [Item("Read it all", self.read_all), *items] if items and self._overflows else items

    def stay_on(self, offer: Command) -> None:
        """A second push takes the same offer again. One too many must not fall into the menu."""
        if offer in self.offers:
            self.chosen = self.offers.index(offer) + self._overflows
        else:
            self._offer_spent = True

    def screen(self) -> Screen:
        if self.chosen is None:
            return self._screen
        return replace(
            self._screen, offer=self.choices()[self.chosen].label, hint="push do it  BACK cancel"
        )

    def turn(self, steps: int) -> None:
        if choices := self.choices():
            start = self.chosen if self.chosen is not None else -1 if steps > 0 else 0
            self.chosen = (start + steps) % len(choices)
        elif self._overflows:
            self.read_all()
        else:
            self.box.open_history()

    def push(self) -> None:
        if self.chosen is not None:
            self.choices()[self.chosen].action()
        elif self._offer_spent:
            self.box.tell("That is done. For the menu, tap BACK and push.")
        else:
            super().push()

    def back(self) -> None:
        if self.chosen is None and not self._offer_spent:
            super().back()
        self.chosen, self._offer_spent = None, False


def take_offer(box: "Box", offer: Command) -> None:
    box.do(offer)
    if isinstance(box.page, ActivationPage):
        box.page.stay_on(offer)


def headline(fact: Fact, outcome: Outcome, corner: str) -> tuple[Headline, bool]:
    """A fact's screen, and whether it had more to say than would fit."""
    reason, lines = fact.reason, wrapped(fact.details)
    if len(reason) > BODY_COLUMNS or len(lines) > 1:
        reason, lines = "", wrapped([reason]) + lines
        lines += [""] * (_SMALL_LINES - len(lines))
    if overflows := len(lines) > _SMALL_LINES:
        lines[_SMALL_LINES - 1] = f"{lines[_SMALL_LINES - 1][:18]}… dial"
    shown = tuple(lines[:_SMALL_LINES])
    screen = Headline(fact.headline, fact.figure, reason, shown, corner=corner, hint=fact.hint)
    return replace(screen, number=numbered(outcome)), overflows


def numbered(outcome: Outcome) -> str:
    number = f"#{outcome.number}" if outcome.number else ""
    return f"seen before {number}" if outcome.seen_before else number
