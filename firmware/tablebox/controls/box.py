"""The box as a player meets it: the game, the pages opened over it, and a line of news."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tablebox import views
from tablebox.controls.aim import open_aim_for
from tablebox.controls.asides import AsidePage, LandedPage
from tablebox.controls.gestures import Gesture, HoldBack, Press, Release
from tablebox.controls.pages import Item, Menu, Page, Text
from tablebox.facts import Fact
from tablebox.screens.layouts import Screen
from tablebox.session import Session
from tablebox.storage.disk import NotSaved
from tablebox.systems import face_of
from tablebox.tags import Meaning, Tags
from tablebox_hardware.devices import Button, Tap, Turn
from tablebox_rules.game import Outcome
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Command, Noted, Refused


class Notice(NamedTuple):
    """It never swallows a press. A lasting one stays until the next; others soon go."""

    text: str
    lasting: bool = False


class Extra(NamedTuple):
    """A set-up menu item for something that only some boxes can do, such as shutting down."""

    label: str
    action: Callable[["Box"], object]


class Box:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.tags = Tags(session.library.folder)
        self.extras: list[Extra] = []
        self.on_a_phone: Callable[[str], bool] = lambda _: False
        """Whether a seat's secrets belong on its phone, and so not on the box."""
        self.notice: Notice | None = None
        self.last_command: Command | None = None
        self.turns_ended = 0
        self._pages: list[Page] = []
        self.go_home()

    @property
    def page(self) -> Page:
        return self._pages[-1]

    def screen(self) -> Screen:
        screen = self.page.screen()
        return replace(screen, banner=self.notice.text) if self.notice else screen

    def fact(self, outcome: Outcome) -> Fact:
        return views.fact_of(outcome, self.session)

    def offer_label(self, command: Command) -> str:
        return views.offer_label(command, self.session)

    def lamps(self) -> frozenset[int]:
        game = self.session.game
        side = self.fact(game.current).side
        return frozenset(() if side is None else [game.roster.side_names.index(side)])

    def handle(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Release):
            self.notice = None
        session = self.session
        journal = session.journal
        try:
            self._dispatch(gesture)
        except Refused as refusal:
            # Finding the journal damaged replaces the game under the pages.
            if replaced := session.journal is not journal:
                self.go_home()
            self.tell(str(refusal), lasting=replaced or isinstance(refusal, NotSaved))

    def do(self, command: Command) -> Outcome:
        """Save a command, then show what came of it."""
        outcome = self.session.do(command)
        self.last_command = command
        self.turns_ended += outcome.result.turn_ends
        self.go_home()
        if isinstance(outcome.result, Noted) and not outcome.result.quiet:
            self.tell(str(self.fact(outcome)))
        return outcome

    def undo(self) -> None:
        undone = self.session.undo()
        self.last_command = None
        self.go_home()
        self.tell(views.undone(undone, self.session))

    def tell(self, text: str, lasting: bool = False) -> None:
        self.notice = Notice(text, lasting)

    def open(self, page: Page) -> None:
        self._pages.append(page)

    def open_menu(self, title: str, items: Sequence[Item], verb: str = "choose") -> None:
        if not items:
            raise Refused("There is nothing to choose from.")
        self.open(Menu(self, title, items, verb))

    def open_text(self, title: str, paragraphs: Sequence[str]) -> None:
        self.open(Text(self, title, paragraphs))

    def open_history(self) -> None:
        self.open_text("History", views.history(self.session))

    def close_page(self) -> None:
        if len(self._pages) > 1:
            self._pages.pop()

    def go_home(self) -> None:
        """Close every page, and show the game as it now stands."""
        game = self.session.game
        if game.awaiting_blast:
            self._pages = [LandedPage(self, game.awaiting_blast)]
        elif game.aside:
            self._pages = [AsidePage(self)]
        else:
            self._pages = [face_of(self.session.scenario).page(self)]
        if warning := self.session.take_warning():
            self.tell(warning, lasting=True)

    def require_unlocked(self) -> None:
        if self.session.preferences.lock:
            raise Refused("Set-up is locked.")

    def read_tag(self, tag: str) -> None:
        if (meaning := self.tags.meaning(tag)) is None:
            from tablebox.controls.teach import offer_to_teach

            offer_to_teach(self, tag)
        elif not self.page.use(meaning):
            self._use(meaning)

    def _use(self, meaning: Meaning) -> None:
        match meaning.kind:
            case "card":
                self.do(Draw(meaning.name))
            case "unit" | "weapon":
                open_aim_for(self, meaning)
            case "scenario":
                from tablebox.controls.setup import open_scenario

                open_scenario(self, meaning.name)
            case "button" if meaning.name == "undo":
                self.undo()
            case "button":
                self.page.press(Button(meaning.name))
                self.page.release(Button(meaning.name))
            case "action":
                raise Refused("Press HE or FIRE before you tap an action card.")
            case "player":
                raise Refused("A player's tag names the seat while a wager is open.")

    def _dispatch(self, gesture: Gesture) -> None:
        match gesture:
            case Press():
                self.page.press(gesture.button)
            case Release():
                self.page.release(gesture.button)
            case Turn():
                self.page.turn(gesture.steps)
            case Tap():
                self.page.tap(gesture.tag)
            case HoldBack() if len(self._pages) > 1:
                self.go_home()
            case HoldBack():
                self.undo()
