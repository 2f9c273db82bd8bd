"""What the rest of the firmware asks of a system. The defaults suit one with nothing but DRAW."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tablebox.controls.home import ActivationPage
from tablebox.controls.pages import Item, Page
from tablebox.facts import Fact
from tablebox.session import Session
from tablebox.typed.words import Verb
from tablebox_rules.game import Game
from tablebox_rules.play import offers
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.deck import Card
from tablebox_rules.values import Command, Result

if TYPE_CHECKING:
    from tablebox.controls.box import Box


class Face:
    verbs: Sequence[Verb] = ()
    """The commands that can be typed in this system alone."""
    fixed_options: Sequence[str] = ()
    """Options that only a scenario file may set."""
    playing_cards: Sequence[str] = ()
    """The ordinary cards that the game could be played with."""
    moves_at_once = False
    """Whether seats choose their moves together, so that one's does not outdate another's."""

    def side_keys(self, scenario: Scenario) -> Sequence[str]:
        """What a new game asks about each side."""
        return ("units",)

    def page(self, box: "Box") -> Page:
        return ActivationPage(box)

    def menu(self, box: "Box") -> list[Item]:
        return []

    def offer_label(self, command: Command, session: Session) -> str:
        """A few words for one of the commands that the rules offer."""
        raise NotImplementedError(command)

    def moves(self, session: Session, seat: str, its_go: bool) -> list[Command]:
        """The system's own commands that one seat may give now. They may hold its secrets."""
        return offers(session.scenario, session.game) if its_go else []

    def owner(self, command: Command) -> str | None:
        """The seat whose own choice this command was, and which no other seat may undo."""
        return None

    def draw_warning(self, result: Result) -> str | None:
        """What to ask first, when a DRAW from a phone would cut another player short."""
        return None

    def secrets(self, session: Session, seat: str) -> dict[str, Sequence[str]]:
        """The cards that only this seat may see, by where they are."""
        return {}

    def actors(self, result: Result, said: Fact) -> Sequence[str]:
        """The sides or units that have a go by this result."""
        return [said.unit or said.side] if said.side else []

    def loss_cases(self, session: Session, side: str) -> list[tuple[str, bool | None]]:
        """Each way in which a side can lose a unit: its label, and whether the unit has acted."""
        return [("", None)]

    def cards(self, scenario: Scenario, game: Game) -> list[Card]:
        """Each real card of the game's own. Those that are out of play are marked as reserves."""
        cards = [
            replace(card, reserve=not copies)
            for pile in scenario.system.decks(game.activation)
            for card, copies in zip(pile.cards, pile.copies, strict=True)
            for _ in range(copies or card.copies)
        ]
        return cards + [replace(card, reserve=True) for card in self.spares(scenario, game.roster)]

    def spares(self, scenario: Scenario, roster: Roster) -> list[Card]:
        """More cards that the deck may come to need."""
        return []

    def leadership(self, unit: Unit, roster: Roster) -> int | None:
        """How many leadership dice a unit has, if any."""
        return unit.leadership

    def stop_rule(self, scenario: Scenario) -> str:
        """What a stop card does."""
        return ""

    def guide(self, scenario: Scenario) -> list[tuple[str, str]]:
        """Each control that finds out who acts, and what it does."""
        raise NotImplementedError
