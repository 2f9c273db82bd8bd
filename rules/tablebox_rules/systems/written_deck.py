"""A deck that a scenario writes out, card by card or from its roster."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tablebox_rules.muster import BadRow
from tablebox_rules.names import find, first_repeat, fold
from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.systems.base import require_units
from tablebox_rules.systems.deck import Card, Deck, DeckRules, Runs
from tablebox_rules.systems.deck_system import DeckSystem, remove_card
from tablebox_rules.values import MAX_CARDS, Refused


class WrittenDeck(DeckSystem, frozen=True, tag="deck"):
    """A card that has a unit's name is that unit's card, and comes and goes with it."""

    cards: Annotated[tuple[Card, ...], Meta(max_length=MAX_CARDS)] = ()
    per_unit: Literal["nothing", "token", "card"] = "nothing"
    stops: Annotated[int, Meta(ge=1, le=MAX_CARDS)] = 1
    shuffle: Literal["turn-end", "when-empty"] = "turn-end"
    runs: Runs = "full"
    carry_run: bool = False

    @property
    def rules(self) -> DeckRules:
        return DeckRules(self.runs, self.carry_run, self.stops, self.shuffle == "turn-end")

    def start(self, roster: Roster) -> Deck:
        if self.per_unit != "nothing":
            require_units(roster)
        stop_cards = sum(card.copies for card in self.cards if card.stop)
        if self.stops > max(1, stop_cards):
            raise Refused(f"'stops' is {self.stops}, but the deck has {stop_cards} stop cards.")
        return super().start(roster)

    def fill(self, roster: Roster) -> Pile[Card]:
        if (repeat := first_repeat(card.name for card in self.cards)) is not None:
            reason = f"Two cards are called '{self.cards[repeat].name}'. Use 'copies' for more."
            raise BadRow("cards", repeat, reason)
        cards = {card.name: card for card in map(self._card_for, roster.units) if card}
        for position, written in enumerate(self.cards):
            card = _linked(written, position, roster)
            cards[card.name] = card
        return Pile.of((card, self._copies_at_start(card, roster)) for card in cards.values())

    def unit_lost(
        self, state: Deck, unit: Unit, acted: bool | None, roster: Roster
    ) -> tuple[Deck, bool]:
        pile = state.pile
        if (own := _index(pile, unit.name)) is not None:
            state = replace(state, pile=pile.changed(own, -pile.copies[own], -pile.left[own]))
        token = _index(pile, unit.side) if self.per_unit == "token" else None
        if token is not None and pile.copies[token]:
            state = remove_card(state, token, acted)
        return self.settle(state, roster)

    def unit_joined(self, state: Deck, unit: Unit, roster: Roster) -> Deck:
        pile = state.pile
        if (card := self._card_for(unit)) and _index(pile, card.name) is None:
            pile = pile.extended(card)
        if (own := _index(pile, unit.name)) is not None and not pile.copies[own]:
            pile = pile.changed(own, pile.cards[own].copies, pile.cards[own].copies)
        if self.per_unit == "token" and (token := _index(pile, unit.side)) is not None:
            pile = pile.changed(token, 1, 1)
        return replace(state, pile=pile)

    def _card_for(self, unit: Unit) -> Card | None:
        if self.per_unit == "nothing":
            return None
        return Card(unit.side if self.per_unit == "token" else unit.name, unit.side)

    def _copies_at_start(self, card: Card, roster: Roster) -> int:
        if self.per_unit == "token" and card.name in roster.side_names:
            return roster.strength[card.name]
        return 0 if card.reserve or card.name in roster.absent else card.copies


def _linked(card: Card, position: int, roster: Roster) -> Card:
    """The card, with its side or its unit spelt as the roster spells it."""
    try:
        side = card.side and find(card.side, roster.side_names, "side")
    except Refused as refusal:
        raise BadRow("cards", position, str(refusal)) from None
    if unit := roster.by_folded_name.get(fold(card.name)):
        if side not in (None, unit.side):
            raise BadRow("cards", position, f"{unit.name} is a unit of {unit.side}, not of {side}.")
        return replace(card, name=unit.name, side=unit.side)
    for name in roster.side_names:
        if fold(name) == fold(card.name):
            return replace(card, name=name, side=side or name)
    return replace(card, side=side)


def _index(pile: Pile[Card], name: str) -> int | None:
    return next((index for index, card in enumerate(pile.cards) if card.name == name), None)
