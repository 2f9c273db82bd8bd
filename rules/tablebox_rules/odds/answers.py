"""What an answer is: a spread of chances, which always knows whether it is exact."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import sqrt
from typing import Generic, TypeVar

from tablebox_rules.values import Value

Outcome = TypeVar("Outcome")
Other = TypeVar("Other")
_Z = 1.96
"""Error bars hold the true figure 95 times in 100."""


class Spread(Value, Generic[Outcome], frozen=True):
    chances: Mapping[Outcome, Fraction]
    trials: int = 0
    """How many simulated trials the chances were counted from; none if they are exact."""

    @property
    def leftover(self) -> Fraction:
        """The chance that a loop was still going when it was left."""
        return Fraction(1 - sum(self.chances.values()))

    def chance(self, outcome: Outcome) -> Fraction:
        return self.chances.get(outcome, Fraction(0))

    def read(self, reading: Callable[[Outcome], Other]) -> "Spread[Other]":
        return self.then(lambda outcome: {reading(outcome): 1})

    def then(self, rest: Callable[[Outcome], Mapping[Other, Fraction | int]]) -> "Spread[Other]":
        """The spread after each outcome has led on to chances of its own."""
        chances: dict[Other, Fraction] = {}
        for outcome, chance in self.chances.items():
            for later, share in rest(outcome).items():
                chances[later] = chances.get(later, 0) + chance * share
        return Spread(chances, self.trials)

    def margin(self, chance: Fraction) -> float:
        """A chance's error bar (Agresti and Coull's, which is not 0 for a thing never seen)."""
        if not self.trials:
            return 0
        trials = self.trials + _Z**2
        centre = (chance * self.trials + _Z**2 / 2) / trials
        return abs(centre - chance) + _Z * sqrt(centre * (1 - centre) / trials)


def mean(spread: Spread[int]) -> tuple[Fraction, float]:
    """The mean, and its error bar."""
    average = Fraction(sum(number * chance for number, chance in spread.chances.items()))
    if not spread.trials:
        return average, 0
    variance = sum(chance * (number - average) ** 2 for number, chance in spread.chances.items())
    return average, _Z * sqrt(variance / spread.trials)


def either(chance: Fraction) -> Spread[int]:
    return Spread({True: chance, False: 1 - chance})


class Answer(Value, frozen=True):
    """One question, answered once (under the subject "") or for each side, card or column."""

    key: str
    title: str
    spreads: Mapping[str, Spread[int]]
    counts: bool = False
    """Whether it asks how many, and not whether."""


class Section(Value, frozen=True):
    key: str
    """Empty for the activation system's main answers."""
    title: str
    answers: list[Answer]
    note: str = ""
