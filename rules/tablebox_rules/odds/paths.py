"""A chance that takes every path in turn, so that any rule can be asked for all its outcomes."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import TypeVar

from tablebox_rules.chance import Chance, Luck

Outcome = TypeVar("Outcome", bound=Hashable)


class _EveryPath:
    """Works like an odometer: it repeats the last path as far as the last choice with more left."""

    def __init__(self) -> None:
        self._untried: list[list[int]] = []
        self._depth = 0
        self.ways = self.out_of = 1

    def __call__(self, stream: str) -> Chance:
        return self

    def choose(self, weights: Sequence[int]) -> int:
        if self._depth == len(self._untried):
            self._untried.append([index for index, weight in enumerate(weights) if weight][::-1])
        index = self._untried[self._depth][-1]
        self._depth += 1
        self.ways *= weights[index]
        self.out_of *= sum(weights)
        return index

    def advance(self) -> bool:
        self._depth, self.ways, self.out_of = 0, 1, 1
        while self._untried and len(self._untried[-1]) == 1:
            self._untried.pop()
        if self._untried:
            self._untried[-1].pop()
        return bool(self._untried)


def paths(rule: Callable[[Luck], Outcome]) -> Iterator[tuple[Outcome, int, int]]:
    """What the rule gives on each path, and that path's chance: so many ways, out of so many."""
    luck = _EveryPath()
    while True:
        yield rule(luck), luck.ways, luck.out_of
        if not luck.advance():
            return


def chances(rule: Callable[[Luck], Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each outcome of a rule that has few paths."""
    found: dict[Outcome, Fraction] = {}
    for outcome, ways, out_of in paths(rule):
        found[outcome] = found.get(outcome, 0) + Fraction(ways, out_of)
    return found
