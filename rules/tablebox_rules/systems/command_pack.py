"""Bob Cordery's card-driven turn sequence: a better commander has more cards in the pack."""

from typing import Annotated

from msgspec import Meta

from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster, Side
from tablebox_rules.systems.deck import Card, DeckRules
from tablebox_rules.systems.deck_system import DeckSystem

_CARDS = {"excellent": 8, "average": 6, "poor": 4}


class CommandPack(DeckSystem, frozen=True, tag="command"):
    packs: Annotated[int, Meta(ge=1, le=20)] = 1

    @property
    def rules(self) -> DeckRules:
        return DeckRules()

    def fill(self, roster: Roster) -> Pile[Card]:
        cards = [Card(side.name, side.name, copies=_cards_of(side)) for side in roster.sides]
        return Pile.of((c, c.copies * self.packs) for c in (*cards, Card("Joker", stop=True)))


def _cards_of(side: Side) -> int:
    return _CARDS[side.commander] if isinstance(side.commander, str) else side.commander
