"""Playing a turn of command dice, by either method."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tablebox_rules.chance import Luck, draw_lots
from tablebox_rules.names import counted, find
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.systems.base import System, require_units
from tablebox_rules.systems.risus.dice import (
    ACTIONS,
    Roll,
    commanders,
    cost,
    is_company,
    rank,
    roll,
    successes,
)
from tablebox_rules.systems.risus.giving import Giving
from tablebox_rules.systems.risus.turn import Activation, Method, Slot, Turn
from tablebox_rules.systems.risus.waking import Waking
from tablebox_rules.values import Command, Name, Refused, Result, Tally

_METHODS: dict[int, Method] = {1: Waking(), 2: Giving()}


class Give(Command, frozen=True, tag="give"):
    """Hand a subordinate one success (Method 2) or one activation (Method 1)."""

    unit: Name


class Spend(Command, frozen=True, tag="spend"):
    action: Name


class Initiative(Result, frozen=True, tag="initiative"):
    side: str
    totals: dict[str, int]
    """Each side's successes, in the order of play."""
    rolls: tuple[Roll, ...]
    next: str | None


class UnitActs(Result, frozen=True, tag="unit"):
    side: str
    activation: Activation
    next: str | None
    passed: tuple[Activation, ...] = ()
    """The units before this one that had no successes, or handed them all out by themselves."""


class TurnOver(Result, frozen=True, tag="turn-over"):
    passed: tuple[Activation, ...] = ()


class Risus(System[Turn], frozen=True, tag="risus"):
    method: Literal[1, 2] = 2
    actions: Annotated[tuple[Name, ...], Meta(max_length=30)] = ()

    @property
    def _method(self) -> Method:
        return _METHODS[self.method]

    @property
    def all_actions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*ACTIONS, *self.actions)))

    def start(self, roster: Roster) -> Turn:
        require_units(roster)
        for side, chain in roster.chains.items():
            if not any(map(roster.is_hq, chain)):
                raise Refused(f"{side} needs a chain of command: 'companies = 1', or superiors.")
        for unit in roster.units:
            above = unit.superior and roster.by_name[unit.superior].superior
            if above and roster.is_hq(unit):
                raise Refused(f"{unit.name} is a squad, under a platoon HQ, so it cannot command.")
            if self.method == 1 and not unit.superior and not roster.is_hq(unit):
                raise Refused(f"{unit.name} has no superior, so Method 1 could never wake it.")
        return Turn()

    def draw(self, state: Turn, roster: Roster, luck: Luck) -> tuple[Turn, Result]:
        if not state.order:
            return self._roll_initiative(roster, luck)
        passed: list[Activation] = []
        while slot := self.next_slot(state, roster):
            state = self.activate(state, slot, roster, luck)
            if roster.side(slot.unit.side).auto:
                state = self.hand_out(state, roster, luck)
            assert state.active
            if state.active.held:
                return state, replace(self._acting(state, roster), passed=tuple(passed))
            passed.append(state.active)
        return Turn(), TurnOver(tuple(passed), turn_ends=True)

    def next_slot(self, turn: Turn, roster: Roster) -> Slot | None:
        return self._method.next_slot(turn, roster)

    def activate(self, turn: Turn, slot: Slot, roster: Roster, luck: Luck) -> Turn:
        turn, received = self._method.take(turn, slot)
        name = slot.unit.name
        dice = turn.initiative.get(name) or roll(slot.unit, roster, luck)
        held = successes(dice) + received
        return replace(turn, active=Activation(name, dice, received, held, slot.wave, slot.nth))

    def obey(
        self, state: Turn, command: Command, roster: Roster, luck: Luck
    ) -> tuple[Turn, Result]:
        match command:
            case Give():
                state = self._give(state, roster.unit(command.unit), roster)
            case Spend():
                action = find(command.action, self.all_actions, "action")
                active = _paying(state, cost(action, _active(state, roster).spent), roster)
                state = replace(state, active=replace(active, spent=(*active.spent, action)))
            case _:
                return super().obey(state, command, roster, luck)
        return state, self._acting(state, roster)

    def offers(self, state: Turn, roster: Roster) -> Iterable[Command]:
        if not (active := state.active) or not active.held or active.unit in roster.absent:
            return []
        gifts = [Give(unit.name) for unit in self._recipients(state, active, roster)]
        affordable = (a for a in self.all_actions if cost(a, active.spent) <= active.held)
        return [*gifts, *map(Spend, affordable)]

    def tally(self, before: Turn, result: Result, roster: Roster) -> Iterable[Tally]:
        rolls: list[Roll | Activation] = []
        if isinstance(result, Initiative):
            rolls += result.rolls
        if isinstance(result, UnitActs | TurnOver):
            rolls += result.passed
        if isinstance(result, UnitActs):
            rolls.append(result.activation)
        per_die = successes(range(1, 7)) / 6
        return (
            Tally(f"{roster.by_name[r.unit].side} 5s, 6s", successes(r.dice), len(r.dice) * per_die)
            for r in rolls
            if r.unit not in before.initiative
        )

    def _roll_initiative(self, roster: Roster, luck: Luck) -> tuple[Turn, Result]:
        rolls: dict[str, tuple[int, ...]] = {}
        totals: Counter[str] = Counter()
        for side in roster.side_names:
            for hq in commanders(side, roster):
                rolls[hq.name] = roll(hq, roster, luck)
                totals[side] += successes(rolls[hq.name])
        order = rank(totals, roster, luck)
        # A side with nobody on the table comes last, in case reinforcements reach it.
        absent = (side for side in roster.side_names if side not in order)
        turn = self._method.begin(Turn((*order, *absent), rolls))
        ranked = {side: totals[side] for side in order}
        shown = tuple(map(Roll, rolls, rolls.values()))
        return turn, Initiative(order[0], ranked, shown, self._next(turn, roster))

    def _next(self, turn: Turn, roster: Roster) -> str | None:
        slot = self.next_slot(turn, roster)
        return slot.unit.name if slot else None

    def _acting(self, turn: Turn, roster: Roster) -> UnitActs:
        active = _active(turn, roster)
        return UnitActs(roster.by_name[active.unit].side, active, self._next(turn, roster))

    def _recipients(self, turn: Turn, giver: Activation, roster: Roster) -> list[Unit]:
        hq = roster.by_name[giver.unit]
        promoted = giver.unit in turn.initiative and not is_company(hq, roster)
        return [
            unit
            for unit in (roster.chains[hq.side] if promoted else roster.below(hq.name))
            if roster.present(unit) and not self._method.objection(turn, giver, unit, roster)
        ]

    def _give(self, turn: Turn, unit: Unit, roster: Roster) -> Turn:
        if not roster.present(unit):
            raise Refused(f"{unit.name} is not on the table.")
        if objection := self._method.objection(turn, _active(turn, roster), unit, roster):
            raise Refused(objection)
        active = _paying(turn, 1, roster)
        turn = self._method.give(turn, active, unit)
        return replace(turn, active=replace(active, given=(*active.given, unit.name)))

    def hand_out(self, turn: Turn, roster: Roster, luck: Luck) -> Turn:
        """Spread an HQ's successes evenly, among HQs if it can, and by lot where they are even."""
        while (giver := turn.active) and giver.held:
            if not (units := self._recipients(turn, giver, roster)):
                break
            need = [(not roster.is_hq(unit), giver.given.count(unit.name)) for unit in units]
            most = min(need)
            neediest = [unit for unit, its in zip(units, need, strict=True) if its == most]
            chosen = neediest[draw_lots(len(neediest), luck(f"orders/{giver.unit}"))]
            turn = self._give(turn, chosen, roster)
        return turn


def _active(turn: Turn, roster: Roster) -> Activation:
    if not turn.active or turn.active.unit in roster.absent:
        raise Refused("No unit is acting. Press DRAW.")
    return turn.active


def _paying(turn: Turn, price: int, roster: Roster) -> Activation:
    active = _active(turn, roster)
    if price > active.held:
        owed = counted(price, "success", "successes")
        raise Refused(f"That costs {owed}, and {active.unit} has {active.held}.")
    return replace(active, held=active.held - price)
