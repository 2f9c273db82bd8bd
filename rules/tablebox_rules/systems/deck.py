"""The general deck: what turning one card does. Portable, command and users' decks all run it."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from tablebox_rules.pile import Pile
from tablebox_rules.systems.base import units_for
from tablebox_rules.values import MAX_CARDS, Name, Result, Text, Value

Runs = Literal["full", "damped", "alternate"]


class Card(Value, frozen=True, omit_defaults=True, cache_hash=True):
    name: Name
    side: Name | None = None
    value: Annotated[int, Meta(ge=-MAX_CARDS, le=MAX_CARDS)] = 1
    copies: Annotated[int, Meta(ge=1, le=MAX_CARDS)] = 1
    text: Text = ""
    stop: bool = False
    shuffle: Literal["at-once", "turn-end"] | None = None
    reserve: bool = False


class DeckRules(NamedTuple):
    runs: Runs = "full"
    carry_run: bool = False
    stops: int = 1
    shuffles_each_turn: bool = True

    @property
    def run_outlasts_shuffle(self) -> bool:
        return self.carry_run and self.runs == "damped"


class Deck(Value, frozen=True, tag="deck"):
    """Only what the next card depends on, so that exact odds can merge equal decks."""

    pile: Pile[Card]
    runner: str | None = None
    run: int = 0
    stops_seen: int = 0
    anyone_acted: bool = False
    shuffle_due: bool = False
    held: tuple[int, ...] = ()
    """The cards, by index, that will stay out of the next turn."""
    sitting_out: tuple[int, ...] = ()
    """Those that are staying out of this one."""


class CardDrawn(Result, frozen=True, tag="card"):
    card: str
    side: str | None
    value: int | None
    activations: int
    shuffled: bool
    text: str = ""
    damping: int = 0
    stop: tuple[int, int] | None = None
    """This was the first number's stop card, of the second number that end the turn."""
    empty_turn: bool = False
    shuffle_due: bool = False
    passed: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    """The units whose cards never came up in the turn that this card ended."""

    @property
    def passed_over(self) -> bool:
        return self.side is not None and not self.activations


def turn_card(deck: Deck, index: int, rules: DeckRules) -> tuple[Deck, CardDrawn]:
    card = deck.pile.cards[index]
    in_run = card.side is not None and card.side == deck.runner
    damping = deck.run if in_run and rules.runs == "damped" else 0
    acts = card.side is not None and not (in_run and rules.runs == "alternate")
    runner, run = deck.runner, deck.run
    if acts and rules.runs != "full":
        runner, run = card.side, damping + 1
    after = Deck(
        deck.pile.without(index),
        runner,
        run,
        deck.stops_seen + card.stop,
        deck.anyone_acted or acts,
        deck.shuffle_due or (card.shuffle == "turn-end" and not rules.shuffles_each_turn),
        deck.held,
        deck.sitting_out,
    )
    turn_ends = after.stops_seen >= rules.stops or runs_out(after, rules)
    shuffled = (
        after.pile.empty
        or card.shuffle == "at-once"
        or (turn_ends and shuffles_at_turn_end(after, rules))
    )
    result = CardDrawn(
        card=card.name,
        side=card.side,
        value=None if card.side is None else card.value,
        activations=units_for(card.value - damping) if acts else 0,
        shuffled=shuffled,
        text=card.text,
        damping=damping,
        stop=(after.stops_seen, rules.stops) if card.stop else None,
        empty_turn=turn_ends and not after.anyone_acted,
        shuffle_due=after.shuffle_due and not shuffled,
        turn_ends=turn_ends,
    )
    if shuffled:
        after = shuffle(after, rules)
    return next_turn(after) if turn_ends else after, result


def runs_out(deck: Deck, rules: DeckRules) -> bool:
    """Whether the turn is over for want of cards. A deck that runs on waits for its stop card."""
    return deck.pile.empty and (
        rules.shuffles_each_turn or not any(card.stop for card in in_play(deck))
    )


def in_play(deck: Deck) -> list[Card]:
    return [card for card, copies in zip(deck.pile.cards, deck.pile.copies, strict=True) if copies]


def shuffles_at_turn_end(deck: Deck, rules: DeckRules) -> bool:
    return rules.shuffles_each_turn or deck.shuffle_due


def shuffle(deck: Deck, rules: DeckRules) -> Deck:
    whole = replace(deck, pile=deck.pile.shuffled(), shuffle_due=False, sitting_out=())
    deck = sit_out(whole, deck.sitting_out)
    return deck if rules.run_outlasts_shuffle else replace(deck, runner=None, run=0)


def next_turn(deck: Deck) -> Deck:
    """Start a turn: the cards that sat the last one out return, and those that were held leave."""
    pile = deck.pile
    for index in deck.sitting_out:
        pile = pile.changed(index, copies=0, left=pile.left[index] < pile.copies[index])
    fresh = replace(deck, pile=pile, stops_seen=0, anyone_acted=False, held=(), sitting_out=())
    return sit_out(fresh, deck.held)


def sit_out(deck: Deck, indexes: tuple[int, ...]) -> Deck:
    """Take cards out for the rest of this turn, so long as something is left to draw."""
    for index in indexes:
        if deck.pile.left[index] and sum(deck.pile.left) > 1:
            sitting_out = (*deck.sitting_out, index)
            deck = replace(deck, pile=deck.pile.without(index), sitting_out=sitting_out)
    return deck
