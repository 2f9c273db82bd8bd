"""A deck as counts of what is left. It has no order to leak, and it works for any kind of card."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Generic, Self, TypeVar

from tablebox_rules.chance import Chance
from tablebox_rules.values import Value

Card = TypeVar("Card")
Other = TypeVar("Other")


def with_item(items: tuple[Other, ...], index: int, item: Other) -> tuple[Other, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Pile(Value, Generic[Card], frozen=True):
    """Of each card, `copies` are in play; `left` of them are in the deck and the rest are drawn."""

    cards: tuple[Card, ...]
    copies: tuple[int, ...]
    left: tuple[int, ...]

    @classmethod
    def of(cls, cards_and_copies: Iterable[tuple[Card, int]]) -> Self:
        pairs = tuple(cards_and_copies)
        copies = tuple(count for _, count in pairs)
        return cls(tuple(card for card, _ in pairs), copies, copies)

    @property
    def empty(self) -> bool:
        return not any(self.left)

    def without(self, index: int) -> "Pile[Card]":
        """The pile after one copy of this card has been drawn."""
        return Pile(self.cards, self.copies, with_item(self.left, index, self.left[index] - 1))

    def shuffled(self) -> "Pile[Card]":
        return Pile(self.cards, self.copies, self.copies)

    def draw(self, chance: Chance) -> tuple["Pile[Card]", Card]:
        """Take a card. If it was the last, all are shuffled."""
        index = chance.choose(self.left)
        rest = self.without(index)
        return rest.shuffled() if rest.empty else rest, self.cards[index]

    def changed(self, index: int, copies: int, left: int) -> "Pile[Card]":
        """The pile with more or fewer copies of a card in play, and in the deck."""
        return Pile(
            self.cards,
            with_item(self.copies, index, self.copies[index] + copies),
            with_item(self.left, index, self.left[index] + left),
        )

    def extended(self, card: Card) -> "Pile[Card]":
        """The pile with a new kind of card, of which no copy is in play yet."""
        return Pile((*self.cards, card), (*self.copies, 0), (*self.left, 0))

    def reduced(self, reading: Callable[[Card], Other]) -> "Pile[Other]":
        """The pile as one reading sees it, with cards that read alike merged."""
        copies: Counter[Other] = Counter()
        left: Counter[Other] = Counter()
        for index, card in enumerate(map(reading, self.cards)):
            copies[card] += self.copies[index]
            left[card] += self.left[index]
        return Pile(tuple(copies), tuple(copies.values()), tuple(left.values()))

    def mean(self, worth: Callable[[Card], float]) -> float:
        """What the next card can be expected to be worth."""
        weighted = (worth(card) * count for card, count in zip(self.cards, self.left, strict=True))
        return sum(weighted) / sum(self.left)
