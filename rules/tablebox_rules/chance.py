"""Chance has one method, so play, real cards and exact odds can all run the same rules."""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import NamedTuple, Protocol

from tablebox_rules.values import Refused

_DIE = (1,) * 6


class Chance(Protocol):
    def choose(self, weights: Sequence[int]) -> int:
        """An index, each as likely as its weight."""


Luck = Callable[[str], Chance]
"""The chance that belongs to a named deck or dice pool."""


def roll_die(chance: Chance) -> int:
    return chance.choose(_DIE) + 1


def draw_lots(count: int, chance: Chance) -> int:
    return chance.choose((1,) * count)


class SeededLuck:
    """Streams that depend only on the seed, their own name and how often each has been used.

    So undoing a draw and drawing again gives the same card, whatever else happened in between.
    """

    def __init__(self, seed: str, counts: Mapping[str, int]) -> None:
        self._seed = seed
        self._counts = counts
        self.advanced: dict[str, int] = {}

    def __call__(self, stream: str) -> Chance:
        return _Stream(self, stream)

    def next_number(self, stream: str) -> int:
        count = self.advanced.get(stream, self._counts.get(stream, 0))
        self.advanced[stream] = count + 1
        digest = blake2b(f"{self._seed}\n{stream}\n{count}".encode(), digest_size=16).digest()
        return int.from_bytes(digest)


class _Stream(NamedTuple):
    luck: SeededLuck
    name: str

    def choose(self, weights: Sequence[int]) -> int:
        bounds = list(accumulate(weights))
        return bisect(bounds, self.luck.next_number(self.name) % bounds[-1])


class CardWanted(Refused):
    """The players' real cards ran out before the rule was done."""


class RealCards:
    """Chance that has already happened: cards that the players turned, numbered from 1."""

    def __init__(self, numbers: Iterable[int]) -> None:
        self._numbers = iter(numbers)

    def require_all_used(self) -> None:
        if spare := ", ".join(map(str, self._numbers)):
            raise Refused(f"That is more action cards than the shot needs: {spare} left over.")

    def choose(self, weights: Sequence[int]) -> int:
        number = next(self._numbers, None)
        if number is None:
            raise CardWanted("Turn another action card.")
        if not 1 <= number <= len(weights) or not weights[number - 1]:
            raise Refused(f"Action card {number} is not left in the deck.")
        return number - 1
