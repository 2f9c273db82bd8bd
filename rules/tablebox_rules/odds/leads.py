"""Questions about the systems that have no single deck and no chain of command."""

from tablebox_rules.chance import Luck
from tablebox_rules.odds.answers import Answer, Section, Spread
from tablebox_rules.odds.paths import chances
from tablebox_rules.odds.walks import Solver, Walk
from tablebox_rules.pile import Pile
from tablebox_rules.playing_cards import PACK, RANKS, rank_and_suit
from tablebox_rules.roster import Roster
from tablebox_rules.systems.alternating import Alternating, DieRolled, Rotation
from tablebox_rules.systems.duel import Duel, Duelling
from tablebox_rules.systems.wager import HAND

Go = tuple[str, int]
"""A side, and how many units it activates."""


def alternating_section(system: Alternating, roster: Roster, solver: Solver) -> Section:
    def step(state: Rotation, luck: Luck) -> tuple[Rotation | None, DieRolled]:
        state, rolled = system.draw(state, roster, luck)
        return None if rolled.turn_ends else state, rolled

    start, sides = system.start(roster), roster.side_names
    walk = Walk(start, step)

    def activations(side: str) -> Spread[int]:
        return solver.spread(
            side, walk, 0, lambda n, rolled: n + rolled.activations * (rolled.side == side)
        )

    first = Spread(chances(lambda luck: system.draw(start, roster, luck)[1].side))
    counts = Answer("activations", "Activations", {s: activations(s) for s in sides}, counts=True)
    return Section("", "One turn", [_leads(first, sides), counts])


def duel_tie(system: Duel, roster: Roster) -> Spread[int]:
    start = system.start(roster)

    def ties(luck: Luck) -> int:
        leader = system.deal(start, roster, luck)[0].leader
        return not leader or leader.dice is not None

    return Spread(chances(ties))


def duel_goes(system: Duel, roster: Roster, solver: Solver) -> Spread[tuple[Go, ...]]:
    """The two goes of the first deal that is not a tie, the leader's first."""

    def step(state: Duelling, luck: Luck) -> tuple[Duelling | None, tuple[Go, ...]]:
        state, shuffled = system.deal(state, roster, luck)
        if not state.leader:
            return None if shuffled else state, ()
        _, second = system.draw(state, roster, luck)
        return None, tuple((go.side, go.activations) for go in (state.leader, second))

    start: tuple[Go, ...] = ()
    found = solver.spread("the lead", Walk(system.start(roster), step), start, lambda _, new: new)
    # Ties all the way to the shuffle only bring back the decks that there were at the start.
    settled = 1 - found.chance(())
    return Spread({goes: p / settled for goes, p in found.chances.items() if goes}, found.trials)


def duel_section(system: Duel, roster: Roster, solver: Solver) -> Section:
    goes, sides = duel_goes(system, roster, solver), roster.side_names

    def activations(side: str) -> Spread[int]:
        return goes.read(lambda both: dict(both)[side])

    answers = [
        _leads(goes.read(lambda both: both[0][0]), sides),
        Answer("tie", "The first cards tie", {"": duel_tie(system, roster)}),
        Answer("activations", "Activations", {s: activations(s) for s in sides}, counts=True),
    ]
    note = "The winner of a roll-off is counted as leading." if system.ties == "dice" else ""
    return Section("", "One turn from full decks, after any ties", answers, note)


def wager_section(solver: Solver) -> Section:
    def step(state: tuple[Pile[str], int], luck: Luck) -> tuple[tuple[Pile[str], int] | None, str]:
        pile, rank = state[0].draw(luck("deal"))
        return (pile, state[1] + 1) if state[1] + 1 < HAND else None, rank

    ranks = Pile.of((rank_and_suit(card)[0], 1) for card in PACK).reduced(str)
    best = solver.spread(
        "best card", Walk((ranks, 0), step), len(RANKS), lambda n, rank: min(n, RANKS.index(rank))
    )
    held = {rank: best.read(place.__eq__).read(int) for place, rank in enumerate(RANKS)}
    note = (
        "Who acts first depends on what the players choose to lay, so it has no odds. "
        "Every seat is dealt alike."
    )
    return Section("", "One hand", [Answer("best_card", "Best card in the hand", held)], note)


def _leads(leader: Spread[str], sides: tuple[str, ...]) -> Answer:
    return Answer("leads", "Leads", {side: leader.read(side.__eq__).read(int) for side in sides})
