"""Questions about command dice: who leads, and what each unit gets to do."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from tablebox_rules.chance import Chance, Luck
from tablebox_rules.odds.answers import Answer, Section, Spread, either
from tablebox_rules.odds.pools import initiative_pools, leaders, scores, tie_for_lead
from tablebox_rules.odds.walks import Solver, Walk
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.systems.risus.dice import commanders, cost, is_company, leadership, successes
from tablebox_rules.systems.risus.system import Risus
from tablebox_rules.systems.risus.turn import Activation, Turn

_NOTE = (
    "A squad's actions assume that every HQ hands all its successes down evenly, as the box does "
    "for a side that it plays, and that the squad buys the cheapest actions first."
)


def risus_section(system: Risus, roster: Roster, solver: Solver) -> Section:
    pools = initiative_pools(roster)
    units = [unit for side in pools for unit in roster.chains[side] if roster.present(unit)]
    rolls = cache(lambda dice: Spread(scores(dice)))
    squads = _Squads(system, roster, solver)
    answers = [
        Answer("leads", "Leads", {side: either(p) for side, p in leaders(pools).items()}),
        Answer("tie", "The first roll ties", {"": either(tie_for_lead(pools))}),
        Answer(
            "successes",
            "Successes on its own roll",
            {unit.name: rolls(leadership(unit, roster)) for unit in units},
            counts=True,
        ),
        Answer(
            "actions",
            "Actions",
            {unit.name: squads.actions(unit) for unit in units if not roster.is_hq(unit)},
            counts=True,
        ),
    ]
    return Section("", "One turn", answers, _NOTE)


class _Squads:
    """A squad depends only on the HQs above it, so the rest of the army is left out of its walk."""

    def __init__(self, system: Risus, roster: Roster, solver: Solver) -> None:
        self._system, self._roster, self._solver = system, roster, solver
        self._commanders = {side: commanders(side, roster) for side in roster.side_names}
        self._shape = cache(self._shape_of)
        self._known: dict[Hashable, Spread[int]] = {}

    def actions(self, squad: Unit) -> Spread[int]:
        line = [squad]
        while superior := line[-1].superior:
            line.append(self._roster.by_name[superior])
        if line[-1] not in (heads := self._commanders[squad.side]):
            line.append(heads[0])
        if (shape := tuple(map(self._shape, line))) not in self._known:
            walk = self._walk(squad, {unit.name for unit in line})
            self._known[shape] = self._solver.spread(squad.name, walk, 0, int.__add__)
        return self._known[shape]

    def _shape_of(self, unit: Unit) -> Hashable:
        """All that the rules ask about a unit. Squads under HQs of the same shape fare alike."""
        roster = self._roster
        promoted = unit in self._commanders[unit.side] and not is_company(unit, roster)
        under = Counter((roster.is_hq(u), roster.present(u)) for u in roster.below(unit.name))
        return (
            unit.name if promoted else unit.superior is None,
            leadership(unit, roster),
            roster.present(unit),
            frozenset(under.items()),
        )

    def _walk(self, squad: Unit, line: set[str]) -> Walk[bytes, int]:
        system, roster = self._system, self._roster
        others = (name for name in roster.by_name if name not in line)
        alone = replace(roster, absent={**dict.fromkeys(others, "lost"), **roster.absent})

        def step(state: bytes, luck: Luck) -> tuple[bytes | None, int]:
            turn, luck = msgpack.decode(state, type=Turn), _two_faced(luck)
            if not turn.order:
                return _packed(system.draw(turn, alone, luck)[0], line), 0
            if not (slot := system.next_slot(turn, alone)):
                return None, 0
            turn = system.hand_out(system.activate(turn, slot, roster, luck), roster, luck)
            held = turn.active.held if turn.active and slot.unit == squad else 0
            return _packed(turn, line), _bought(held, system.all_actions)

        return Walk(_packed(Turn(), line), step)


def _packed(turn: Turn, line: set[str]) -> bytes:
    """What matters of a turn to one line of command, in a form in which equal turns merge."""
    kept = Turn(
        turn.order,
        {name: tuple(sorted(dice)) for name, dice in turn.initiative.items()},
        turn.active and Activation(turn.active.unit, (), 0, 0, 1, 1),
        {name: gift for name, gift in turn.gifts.items() if name in line},
        {name: waves for name, waves in turn.waves.items() if name in line},
        {name: had for name, had in turn.waiting.items() if name in line},
    )
    return msgpack.encode(kept, order="deterministic")


@cache
def _bought(held: int, actions: tuple[str, ...]) -> int:
    spent: list[str] = []
    while True:
        price, action = min((cost(action, spent), action) for action in actions)
        if price > held:
            return len(spent)
        held -= price
        spent.append(action)


def _two_faced(luck: Luck) -> Luck:
    return lambda stream: _TwoFacedDie(luck(stream)) if stream.startswith("dice/") else luck(stream)


class _TwoFacedDie(NamedTuple):
    """A leadership die on which one face stands for all that score the same."""

    chance: Chance

    def choose(self, weights: Sequence[int]) -> int:
        return self.chance.choose(_faces_merged(tuple(weights)))


@cache
def _faces_merged(weights: tuple[int, ...]) -> list[int]:
    scored = [successes([face]) for face in range(1, len(weights) + 1)]
    merged = [0] * len(weights)
    for score, weight in zip(scored, weights, strict=True):
        merged[scored.index(score)] += weight
    return merged
