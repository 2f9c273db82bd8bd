"""Leadership dice, what their successes buy, and the roll for initiative."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tablebox_rules.chance import Luck, roll_die
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.values import Value

ACTIONS = ("move", "shoot", "rally", "close assault", "spot")
_USUAL_DICE, _COMPANY_DICE = 3, 4


class Roll(Value, frozen=True):
    unit: str
    dice: tuple[int, ...]


def successes(dice: Iterable[int]) -> int:
    return sum(die >= 5 for die in dice)


def cost(action: str, spent: Sequence[str]) -> int:
    """What an action costs in an activation that has already bought these."""
    return 2 if action in spent else 1


def is_company(unit: Unit, roster: Roster) -> bool:
    return unit.superior is None and roster.is_hq(unit)


def leadership(unit: Unit, roster: Roster) -> int:
    return unit.leadership or (_COMPANY_DICE if is_company(unit, roster) else _USUAL_DICE)


def roll(unit: Unit, roster: Roster, luck: Luck, pool: str = "dice") -> tuple[int, ...]:
    chance = luck(f"{pool}/{unit.name}")
    return tuple(roll_die(chance) for _ in range(leadership(unit, roster)))


def commanders(side: str, roster: Roster) -> list[Unit]:
    """Who rolls for a side's initiative: its company HQs or, with none left, its best HQ."""
    tops = (unit for unit in roster.subordinates[None] if unit.side == side)
    if companies := [unit for unit in tops if roster.is_hq(unit) and roster.present(unit)]:
        return companies
    present = filter(roster.present, roster.chains[side])
    best = max(present, key=lambda u: (roster.is_hq(u), leadership(u, roster)), default=None)
    return [best] if best else []


def standings(totals: dict[str, int]) -> list[list[str]]:
    """The sides from first to last, with those that tie together."""
    ranked = sorted(totals, key=totals.__getitem__, reverse=True)
    return [list(tied) for _, tied in groupby(ranked, totals.get)]


def rank(totals: dict[str, int], roster: Roster, luck: Luck) -> list[str]:
    """The sides by their successes. Those that tie roll again, for the order only."""
    order: list[str] = []
    for tied in standings(totals):
        if len(tied) > 1:
            again = {
                side: sum(
                    successes(roll(hq, roster, luck, "ties")) for hq in commanders(side, roster)
                )
                for side in tied
            }
            tied = rank(again, roster, luck)
        order += tied
    return order
