"""Turning a deck's cards, one a step, from a fresh shuffle to the end of a span."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from tablebox_rules.chance import Luck
from tablebox_rules.odds.walks import Walk
from tablebox_rules.pile import Pile
from tablebox_rules.systems.deck import Card, CardDrawn, Deck, DeckRules, in_play, turn_card

Span = Literal["shuffle", "turn", "after_a_shuffle"]
ANY, WANTED = "any", "wanted"
OTHER_SIDE = "\0other"
"""Stands for all the sides that a question is not about. No real name has a control character."""
_LOOPS_THROUGH_THE_DECK = 50


class Seen(NamedTuple):
    side: str | None = None
    activations: int = 0
    cards: int = 0
    empty_turn: bool = False
    wanted: bool = False


_State = tuple[Deck, int]
"""The deck, and how many steps there are before the span begins."""
DeckWalk = Walk[_State, Seen]


def kind_of(card: Card, side: str | None = None, value: int = 1, name: str = ANY) -> Card:
    """A card with only what steers the deck, and what else a question asks to keep."""
    return Card(name, side, value, stop=card.stop, shuffle=card.shuffle)


def shuffles_at_once(pile: Pile[Card]) -> bool:
    return any(card.shuffle == "at-once" for card in in_play(Deck(pile)))


def deck_walk(rules: DeckRules, span: Span, pile: Pile[Card]) -> DeckWalk:
    """It ends early if a card called WANTED comes up."""

    def turn(deck: Deck, luck: Luck) -> tuple[Deck, CardDrawn]:
        deck, drawn = turn_card(deck, luck("deck").choose(deck.pile.left), rules)
        return replace(deck, run=1) if deck.runner == OTHER_SIDE else deck, drawn

    def lead_in(deck: Deck, luck: Luck) -> Deck:
        """Go through once, then wait: paths that begin the span together can merge."""
        if deck.pile == pile:
            return deck
        deck, drawn = turn(deck, luck)
        return replace(deck, pile=pile) if drawn.shuffled else deck

    def step(state: _State, luck: Luck) -> tuple[_State | None, Seen]:
        deck, wait = state
        if wait:
            return (lead_in(deck, luck), wait - 1), Seen()
        deck, drawn = turn(deck, luck)
        wanted = drawn.card == WANTED
        ends = wanted or (drawn.turn_ends if span == "turn" else drawn.shuffled)
        seen = Seen(drawn.side, drawn.activations, 1, drawn.empty_turn, wanted)
        return None if ends else (deck, 0), seen

    size = sum(pile.copies)
    if span == "after_a_shuffle":
        before = pile.reduced(lambda card: kind_of(card, card.side, name="before"))
        return Walk((Deck(before), size), step)
    loops = span == "turn" and shuffles_at_once(pile)
    return Walk((Deck(pile), 0), step, _LOOPS_THROUGH_THE_DECK * size if loops else None)
