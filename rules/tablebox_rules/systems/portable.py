"""Bob Cordery's Portable Wargame initiative, in its one-pack form."""

from typing import Literal

from msgspec.structs import replace

from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster
from tablebox_rules.systems.base import initiative_value, require_units
from tablebox_rules.systems.deck import Card, Deck, DeckRules, Runs
from tablebox_rules.systems.deck_system import DeckSystem

_STOP_CARDS = {
    "joker": Card("Joker", stop=True),
    "two-jokers": Card("Joker", copies=2, stop=True),
    "four-kings": Card("King", copies=4, stop=True),
}


class Portable(DeckSystem, frozen=True, tag="portable"):
    runs: Runs = "full"
    stop: Literal["joker", "two-jokers", "four-kings"] = "joker"
    packs: Literal[1, 2] = 1
    carry_run: bool = False
    recount: bool = False

    @property
    def rules(self) -> DeckRules:
        return DeckRules(self.runs, self.carry_run, stops=_STOP_CARDS[self.stop].copies)

    def start(self, roster: Roster) -> Deck:
        require_units(roster)
        return super().start(roster)

    def fill(self, roster: Roster) -> Pile[Card]:
        cards = [
            card
            for side in roster.side_names
            if roster.strength[side]
            for card in cards_around_iv(roster, side, spread=1, copies=2 * self.packs)
        ]
        return Pile.of((card, card.copies) for card in (*cards, _STOP_CARDS[self.stop]))

    def after_shuffle(self, deck: Deck, roster: Roster) -> Deck:
        if self.recount and (pile := self.fill(roster)).cards != deck.pile.cards:
            return replace(deck, pile=pile, sitting_out=())
        return deck


def cards_around_iv(roster: Roster, side: str, spread: int, copies: int) -> list[Card]:
    iv = initiative_value(roster, side)
    values = range(iv - spread, iv + spread + 1)
    return [Card(f"{side} {value}", side, value, copies) for value in values]
