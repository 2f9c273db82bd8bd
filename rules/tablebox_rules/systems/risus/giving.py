"""Method 2: every unit rolls, down the chain of command, and adds what it was given."""

from msgspec.structs import replace

from tablebox_rules.roster import Roster, Unit
from tablebox_rules.systems.risus.turn import Activation, Slot, Turn


class Giving:
    def begin(self, turn: Turn) -> Turn:
        return turn

    def next_slot(self, turn: Turn, roster: Roster) -> Slot | None:
        sides, start = turn.order, 0
        if turn.active:
            last = roster.by_name[turn.active.unit]
            sides, start = sides[sides.index(last.side) :], roster.place_in_chain[last.name] + 1
        for side in sides:
            if unit := next(filter(roster.present, roster.chains[side][start:]), None):
                return Slot(unit)
            start = 0
        return None

    def take(self, turn: Turn, slot: Slot) -> tuple[Turn, int]:
        gifts = dict(turn.gifts)
        received = gifts.pop(slot.unit.name, 0)
        return replace(turn, gifts=gifts), received

    def objection(self, turn: Turn, giver: Activation, unit: Unit, roster: Roster) -> str | None:
        if not roster.is_under(unit, giver.unit):
            return f"{unit.name} is not under {giver.unit}."
        if unit.superior in roster.absent:
            return f"{unit.name} has lost its HQ, so it rolls unaided."
        return None

    def give(self, turn: Turn, giver: Activation, unit: Unit) -> Turn:
        return replace(turn, gifts={**turn.gifts, unit.name: turn.gifts.get(unit.name, 0) + 1})
