"""Following a rule step after step along every path at once.

Paths that reach the same rule state are merged, and the rule is run only once for each state.
What a question counts (its tally) is kept apart, grouped under the state, with whole-number
weights over one shared denominator.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from math import gcd, lcm
from typing import Any, Generic, NamedTuple, TypeVar

from tablebox_rules.chance import Luck, SeededLuck
from tablebox_rules.odds.answers import Spread
from tablebox_rules.odds.paths import paths

State = TypeVar("State", bound=Hashable)
Event = TypeVar("Event", bound=Hashable)
Tally = TypeVar("Tally", bound=Hashable)

BUDGET = 10_000_000
"""The states that one question may visit before it is simulated."""
NEGLIGIBLE = Fraction(1, 1_000_000)
# What other work costs, in states, so that the budget bounds the time taken.
_STATES_PER_MOVE, _STATES_PER_RULE_STEP, _STATES_PER_TRIAL_STEP = 5, 25, 50
_FEWEST_TRIALS, _MOST_TRIALS = 100, 20_000
_REPORTS_PER_BUDGET = 100
_LONG_NUMBER_BITS = 512
_ENDED = -1


class Progress(NamedTuple):
    question: str
    simulating: bool
    done: float
    """The share of the budget, or of the trials, used so far."""


class Walk(Generic[State, Event]):
    """A step gives the next state, or None at the end, and what an onlooker would have seen.

    A walk that can loop needs a horizon: the most steps to follow it for.
    """

    def __init__(
        self,
        start: State,
        step: Callable[[State, Luck], tuple[State | None, Event]],
        horizon: int | None = None,
    ) -> None:
        self.start, self.step, self.horizon = start, step, horizon
        self._states = [start]
        self._numbers = {start: 0}
        self._exits: dict[int, tuple[int, list[tuple[int, Event, int]]]] = {}

    def exits(
        self, number: int, spend: Callable[[int], None]
    ) -> tuple[int, list[tuple[int, Event, int]]]:
        """The total weight out of a state, and the next state, event and weight of each way."""
        if number not in self._exits:
            state, found = self._states[number], []
            for (after, event), ways, out_of in paths(lambda luck: self.step(state, luck)):
                spend(_STATES_PER_RULE_STEP)
                found.append((self._number(after), event, ways, out_of))
            total = lcm(*(path[-1] for path in found))
            merged: dict[tuple[int, Event], int] = {}
            for to, event, ways, out_of in found:
                merged[to, event] = merged.get((to, event), 0) + ways * total // out_of
            self._exits[number] = total, [(*way, weight) for way, weight in merged.items()]
        return self._exits[number]

    def _number(self, state: State | None) -> int:
        if state is None:
            return _ENDED
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number


class _Tallies(Generic[Tally, Event]):
    """Tallies by number, so that the inner loop handles only small integers."""

    def __init__(self, start: Tally, add: Callable[[Tally, Event], Tally]) -> None:
        self.values = [start]
        self._numbers = {start: 0}
        self._add = add
        self._moves: dict[Event, _Memo] = {}

    def after(self, event: Event) -> dict[int, int]:
        if event not in self._moves:
            self._moves[event] = _Memo(lambda number: self._moved(number, event))
        return self._moves[event]

    def _moved(self, number: int, event: Event) -> int:
        tally = self._add(self.values[number], event)
        moved = self._numbers.setdefault(tally, len(self.values))
        if moved == len(self.values):
            self.values.append(tally)
        return moved


class _Memo(dict[int, int]):
    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        self[key] = value = self._work_out(key)
        return value


class TooLarge(Exception):
    """A question has used up its budget."""


_Layer = dict[int, tuple[int, dict[int, int]]]
"""For each state, a factor that all its weights share, and the weight of each tally."""
_Arrival = tuple[int, dict[int, int], dict[int, int]]
"""A factor and weights on their way into a state, and what each tally becomes on the way."""


class Solver:
    """Answers exactly within its budget, and by a seeded simulation beyond it."""

    def __init__(
        self, budget: int = BUDGET, progress: Callable[[Progress], None] | None = None
    ) -> None:
        self._budget = budget
        self._progress = progress or (lambda _: None)

    def spread(
        self,
        question: str,
        walk: Walk[Any, Event],
        start: Tally,
        add: Callable[[Tally, Event], Tally],
    ) -> Spread[Tally]:
        """The tally at the walk's end, when each event has been added to it."""
        try:
            return _enumerate(walk, _Tallies(start, add), self.meter(question))
        except TooLarge:
            return self.simulate(question, walk, start, add)

    def meter(self, question: str) -> Callable[[int], None]:
        """A new budget to spend states from. It raises TooLarge when they run out."""
        spent = reported = 0
        interval = self._budget // _REPORTS_PER_BUDGET

        def spend(states: int) -> None:
            nonlocal spent, reported
            spent += states
            if spent > self._budget:
                raise TooLarge
            if spent > reported + interval:
                reported = spent
                self._progress(Progress(question, False, spent / self._budget))

        return spend

    def simulate(
        self,
        question: str,
        walk: Walk[Any, Event],
        start: Tally,
        add: Callable[[Tally, Event], Tally],
    ) -> Spread[Tally]:
        luck = SeededLuck(question, {})
        ends: Counter[Tally] = Counter()
        trials, planned, steps = 0, _FEWEST_TRIALS, 0
        while trials < planned:
            state, tally, taken = walk.start, start, 0
            while state is not None and taken != walk.horizon:
                state, event = walk.step(state, luck)
                tally, taken = add(tally, event), taken + 1
            if state is None:
                ends[tally] += 1
            trials, steps = trials + 1, steps + taken
            if trials == _FEWEST_TRIALS:
                affordable = self._budget // _STATES_PER_TRIAL_STEP * trials // steps
                planned = min(max(affordable, trials), _MOST_TRIALS)
            self._progress(Progress(question, True, trials / planned))
        return Spread({tally: Fraction(count, trials) for tally, count in ends.items()}, trials)


def _enumerate(
    walk: Walk[Any, Event], tallies: _Tallies[Tally, Event], spend: Callable[[int], None]
) -> Spread[Tally]:
    layer: _Layer = {0: (1, {0: 1})}
    ends: dict[int, Fraction] = {}
    denominator, depth = 1, 0
    while layer and depth != walk.horizon:
        layer, denominator = _advance(walk, layer, denominator, tallies, spend)
        depth += 1
        factor, weights = layer.pop(_ENDED, (0, {}))
        spend(_STATES_PER_MOVE * len(weights))
        for tally, weight in weights.items():
            ends[tally] = ends.get(tally, 0) + Fraction(factor * weight, denominator)
        if walk.horizon and _total(layer) < NEGLIGIBLE * denominator:
            break
    return Spread({tallies.values[tally]: chance for tally, chance in ends.items()})


def _advance(
    walk: Walk[Any, Event],
    layer: _Layer,
    denominator: int,
    tallies: _Tallies[Any, Event],
    spend: Callable[[int], None],
) -> tuple[_Layer, int]:
    """The layer one step on, and its denominator."""
    exits = [walk.exits(state, spend) for state in layer]
    scale = lcm(*(total for total, _ in exits))
    effort = 1 + denominator.bit_length() // _LONG_NUMBER_BITS
    arrivals: dict[int, list[_Arrival]] = {}
    for (factor, weights), (total, ways_out) in zip(layer.values(), exits, strict=True):
        spend((len(weights) + _STATES_PER_MOVE) * len(ways_out) * effort)
        for state, event, ways in ways_out:
            arrival = factor * (ways * scale // total), weights, tallies.after(event)
            arrivals.setdefault(state, []).append(arrival)
    ahead = {state: _merged(arriving) for state, arriving in arrivals.items()}
    common = gcd(denominator * scale, *(factor for factor, _ in ahead.values()))
    reduced = {state: (factor // common, weights) for state, (factor, weights) in ahead.items()}
    return reduced, denominator * scale // common


def _merged(arrivals: list[_Arrival]) -> tuple[int, dict[int, int]]:
    common = gcd(*(factor for factor, _, _ in arrivals))
    merged: dict[int, int] = {}
    so_far = merged.get
    for factor, weights, moved in arrivals:
        # Every order of the same cards is as likely, so in a deck there is seldom a factor left.
        own = factor // common
        scaled = weights.values() if own == 1 else [own * weight for weight in weights.values()]
        for tally, weight in zip(map(moved.__getitem__, weights), scaled, strict=True):
            merged[tally] = so_far(tally, 0) + weight
    return common, merged


def _total(layer: _Layer) -> int:
    return sum(factor * sum(weights.values()) for factor, weights in layer.values())
