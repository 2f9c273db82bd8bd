"""What the game asks of an activation system. A system's options and its rules are one value."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from tablebox_rules.chance import Luck
from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.values import MAX_SIDES, Command, Name, Refused, Result, Tally, Value

State = TypeVar("State")


class Draw(Command, frozen=True, tag="draw"):
    """Find out who acts next, by chance or from a real card that the players turned."""

    card: Name | None = None


class System(Value, Generic[State], frozen=True, tag_field="system"):
    most_sides: ClassVar[int] = MAX_SIDES

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    def start(self, roster: Roster) -> State:
        """The state before the first draw. Refuses a game that could not be played."""
        raise NotImplementedError

    def draw(self, state: State, roster: Roster, luck: Luck) -> tuple[State, Result]:
        raise NotImplementedError

    def play_card(
        self, state: State, card: str, roster: Roster, luck: Luck
    ) -> tuple[State, Result]:
        """Take a real card in place of a draw."""
        raise Refused(f"The {self.name} system takes no cards.")

    def obey(
        self, state: State, command: Command, roster: Roster, luck: Luck
    ) -> tuple[State, Result]:
        """Carry out one of the system's own commands."""
        raise Refused(f"The {self.name} system has no '{command.__struct_config__.tag}'.")

    def offers(self, state: State, roster: Roster) -> Iterable[Command]:
        """The system's own commands that may be given now. They hold no secrets."""
        return ()

    def decks(self, state: State) -> Iterable[Pile[Any]]:
        """The decks whose make-up everyone may know."""
        return ()

    def unit_lost(
        self, state: State, unit: Unit, acted: bool | None, roster: Roster
    ) -> tuple[State, bool]:
        """The state without a unit, which has left the roster, and whether that ends the turn."""
        return state, False

    def unit_joined(self, state: State, unit: Unit, roster: Roster) -> State:
        return state

    def tally(self, before: State, result: Result, roster: Roster) -> Iterable[Tally]:
        """What a draw adds to the luck so far."""
        return ()

    def conceal(self, state: State) -> State:
        """The state with its secrets taken out."""
        return state

    def deal_anew(self, state: State, roster: Roster, luck: Luck) -> tuple[State, Result | None]:
        """A concealed state made playable, and what to show if that has changed."""
        return state, None


def initiative_value(roster: Roster, side: str) -> int:
    """Half the side's units, rounded up."""
    return (roster.strength[side] + 1) // 2


def units_for(value: int) -> int:
    """How many units a card or die worth this much activates."""
    return max(1, value)


def require_units(roster: Roster) -> None:
    for side in roster.side_names:
        if not roster.strength[side]:
            raise Refused(f"{side} has no units on the table. Give it some, such as 'units = 8'.")
