"""What the rest of the firmware asks of a system. The defaults suit one with nothing but DRAW."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablebox.controls.home import ActivationPage
from tablebox.controls.pages import Item, Page
from tablebox.session import Session
from tablebox.typed.words import Verb
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Command

if TYPE_CHECKING:
    from tablebox.controls.box import Box


class Face:
    verbs: Sequence[Verb] = ()
    """The commands that can be typed in this system alone."""
    fixed_options: Sequence[str] = ()
    """Options that only a scenario file may set."""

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

    def loss_cases(self, session: Session, side: str) -> list[tuple[str, bool | None]]:
        """Each way in which a side can lose a unit: its label, and whether the unit has acted."""
        return [("", None)]

    def card_names(self, session: Session) -> list[str]:
        """A name for each real card that the game could be played with."""
        return []
