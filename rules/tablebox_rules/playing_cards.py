"""The ordinary pack of 52, whose cards are known by name: "ace of spades"."""

from collections.abc import Sequence

from tablebox_rules.names import fold

RANKS = ("ace", "king", "queen", "jack", *map(str, range(10, 1, -1)))
SUITS = ("spades", "hearts", "diamonds", "clubs")
PACK = tuple(f"{rank} of {suit}" for rank in RANKS for suit in SUITS)
"""From the highest card to the lowest."""

_PIPS = {"ace": "1", "jack": "11", "queen": "12", "king": "13"}
_SUIT_OF_EACH_SIDE = ("hearts", "spades", "diamonds", "clubs")


def rank_and_suit(card: str) -> tuple[str, str]:
    rank, _, suit = card.partition(" of ")
    return rank, suit


def initials(card: str) -> str:
    """The short form that players write: "AS", "10H"."""
    rank, suit = rank_and_suit(card)
    return ((rank if rank.isdigit() else rank[0]) + suit[0]).upper()


_SPELLINGS = {fold(spelling): card for card in PACK for spelling in (card, initials(card))}


def playing_card(name: str) -> str | None:
    return _SPELLINGS.get(fold(name))


def stands_for(name: str, sides: Sequence[str]) -> list[str]:
    """The names, best first, of the cards in a side's deck that a real card may stand for.

    With two sides the colour decides; with three or four, the suit.
    """
    if (card := playing_card(name)) is None:
        return [name]
    rank, suit = rank_and_suit(card)
    position = _SUIT_OF_EACH_SIDE.index(suit)
    if len(sides) == 2:
        swapped = fold(sides[0]) == "black" or fold(sides[1]) == "red"
        position = (position + swapped) % 2
    if position >= len(sides):
        return [card, rank]
    return [card, f"{sides[position]} {_PIPS.get(rank, rank)}", rank, sides[position]]
