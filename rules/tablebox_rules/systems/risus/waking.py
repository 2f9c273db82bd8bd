"""Method 1: a success wakes a subordinate, and repeat activations wait for later waves."""

from msgspec.structs import replace

from tablebox_rules.roster import Roster, Unit
from tablebox_rules.systems.risus.dice import is_company, successes
from tablebox_rules.systems.risus.turn import Activation, Slot, Turn


class Waking:
    def begin(self, turn: Turn) -> Turn:
        commanders = turn.initiative
        return replace(
            turn, waves=dict.fromkeys(commanders, (1,)), waiting=dict.fromkeys(commanders, 0)
        )

    def next_slot(self, turn: Turn, roster: Roster) -> Slot | None:
        queue = [
            (
                turn.waves[name][had],
                turn.order.index(unit.side),
                had,
                roster.place_in_chain[name],
                unit,
            )
            for name, had in turn.waiting.items()
            if roster.present(unit := roster.by_name[name])
        ]
        if not queue:
            return None
        wave, _, had, _, unit = min(queue)
        return Slot(unit, wave, had + 1)

    def take(self, turn: Turn, slot: Slot) -> tuple[Turn, int]:
        name = slot.unit.name
        waiting = {**turn.waiting, name: slot.nth}
        if slot.nth == len(turn.waves[name]):
            del waiting[name]
        return replace(turn, waiting=waiting), 0

    def objection(self, turn: Turn, giver: Activation, unit: Unit, roster: Roster) -> str | None:
        hq = roster.by_name[giver.unit]
        again = unit.name in giver.given
        if giver.unit in turn.initiative:
            promoted = not is_company(hq, roster)
            under = promoted or roster.is_under(unit, hq.name)
            if not under or unit.side != hq.side or unit.name in turn.initiative:
                return f"{unit.name} is not under {hq.name}."
            if again and not roster.is_hq(unit):
                return f"{hq.name} can wake a squad only once."
            return None
        if unit.superior != hq.name:
            return f"{unit.name} is not under {hq.name}."
        if unit.name in turn.initiative:
            return f"{unit.name} rolled for initiative, so it cannot be woken this turn."
        squads = sum(map(roster.present, roster.subordinates[hq.name]))
        if again and successes(giver.dice) <= squads:
            return "A squad gets a second activation only with more successes than squads."
        return None

    def give(self, turn: Turn, giver: Activation, unit: Unit) -> Turn:
        granted = turn.waves.get(unit.name, ())
        wave = max(giver.wave, len(granted) + 1)
        return replace(
            turn,
            waves={**turn.waves, unit.name: (*granted, wave)},
            waiting={unit.name: len(granted), **turn.waiting},
        )
