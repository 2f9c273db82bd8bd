"""What has not come up yet, for the systems that have decks."""

from typing import TYPE_CHECKING

from tablebox.controls.pages import Item
from tablebox.session import Session
from tablebox.typed.words import Verb
from tablebox_rules.systems.deck import Deck

if TYPE_CHECKING:
    from tablebox.controls.box import Box


def cards_left(session: Session) -> list[str]:
    """In the order of the scenario, and never of the deck."""
    state = session.game.activation
    lines = [
        f"{left} of {copies}  {card.name}"
        for pile in session.scenario.system.decks(state)
        for card, copies, left in zip(pile.cards, pile.copies, pile.left, strict=True)
        if left
    ]
    if isinstance(state, Deck):
        lines += (f"held out next turn: {state.pile.cards[index].name}" for index in state.held)
    return lines


def left_item(box: "Box") -> Item:
    title = "Not yet come up"
    return Item(title, lambda: box.open_text(title, cards_left(box.session)))


LEFT = Verb("left", "What has not come up yet", lambda session, _: cards_left(session))
