"""Pools of leadership dice. Only the number of successes matters, never which die showed what."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import comb, prod

from tablebox_rules.chance import roll_die
from tablebox_rules.odds.paths import chances
from tablebox_rules.roster import Roster
from tablebox_rules.systems.risus.dice import commanders, leadership, standings, successes

_ONE_DIE = chances(lambda luck: successes([roll_die(luck("die"))]))


@lru_cache(maxsize=64)
def ways_to_score(dice: int) -> list[int]:
    """Weights for no successes, one, and so on."""
    miss, hit = _ONE_DIE[0].numerator, _ONE_DIE[1].numerator
    return [comb(dice, n) * hit**n * miss ** (dice - n) for n in range(dice + 1)]


def scores(dice: int) -> dict[int, Fraction]:
    total = sum(weights := ways_to_score(dice))
    return {score: Fraction(ways, total) for score, ways in enumerate(weights)}


def initiative_pools(roster: Roster) -> dict[str, int]:
    """How many dice each side rolls for the initiative."""
    return {
        side: sum(leadership(hq, roster) for hq in hqs)
        for side in roster.side_names
        if (hqs := commanders(side, roster))
    }


def tie_for_lead(pools: dict[str, int]) -> Fraction:
    groups = _top_groups(tuple(pools.values()))
    return Fraction(sum(n for group, n in groups.items() if len(group) > 1), sum(groups.values()))


def leaders(pools: dict[str, int]) -> dict[str, Fraction]:
    """Who goes first, however many ties it takes."""
    return dict(zip(pools, _leaders(tuple(pools.values())), strict=True))


@lru_cache(maxsize=512)
def _leaders(pools: tuple[int, ...]) -> tuple[Fraction, ...]:
    if len(pools) == 1:
        return (Fraction(1),)
    # A tie between all of them only starts the roll again, so it drops out.
    groups = {group: n for group, n in _top_groups(pools).items() if len(group) < len(pools)}
    shares = [Fraction(0)] * len(pools)
    for group, ways in groups.items():
        for place, share in zip(group, _leaders(tuple(pools[p] for p in group)), strict=True):
            shares[place] += ways * share
    return tuple(share / sum(groups.values()) for share in shares)


def _top_groups(pools: tuple[int, ...]) -> dict[tuple[int, ...], int]:
    """Weights for who stands first after one roll. A pool reads as the best score, or lower."""
    readings = []
    for dice in pools:
        exactly = ways_to_score(dice) + [0] * (max(pools) - dice)
        readings.append(([0, *accumulate(exactly)][:-1], exactly))
    groups = {}
    for is_best in product((0, 1), repeat=len(pools)):
        if any(is_best):
            first = standings({str(place): best for place, best in enumerate(is_best)})[0]
            by_score = (reading[best] for reading, best in zip(readings, is_best, strict=True))
            groups[tuple(map(int, first))] = sum(map(prod, zip(*by_score, strict=True)))
    return groups
