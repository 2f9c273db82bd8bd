"""The face of command dice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, cast

from tablebox.controls.home import ActivationPage
from tablebox.controls.pages import Page
from tablebox.facts import Fact, Ruler, fact
from tablebox.session import Session
from tablebox.systems.face import Face
from tablebox.tags import Meaning
from tablebox.typed.words import Verb
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.risus.dice import cost, leadership
from tablebox_rules.systems.risus.system import Give, Initiative, Risus, Spend, TurnOver, UnitActs
from tablebox_rules.systems.risus.turn import Activation, Turn
from tablebox_rules.values import Command, Result

if TYPE_CHECKING:
    from tablebox.controls.box import Box


@fact.register
def _initiative(result: Initiative, ruler: Ruler) -> Fact:
    totals = list(result.totals.values())
    tie = " (tie rolled off)" if totals[1:2] == totals[:1] else ""
    rolls = (f"{roll.unit} {_dice(roll.dice)}" for roll in result.rolls)
    reason = f"goes first, {' v '.join(map(str, totals))}{tie}"
    return Fact(result.side, reason=reason, details=tuple(rolls), side=result.side)


@fact.register
def _acts(result: UnitActs, ruler: Ruler) -> Fact:
    now = result.activation
    received = f" +{now.received} given" if now.received else ""
    wave = f", wave {now.wave}" if now.wave > 1 else ""
    used = [*now.spent, *(f"→{name}" for name in _times(now.given))]
    others = [", ".join(used)] * bool(used) + list(_passed(result.passed))
    return Fact(
        now.unit,
        str(now.held),
        f"dice {_dice(now.dice)}{received}{wave}",
        (f"next {result.next}" if result.next else "last this turn", *(others or [""])),
        result.side,
        now.unit,
        hint="DRAW next   dial use" if now.held else "DRAW next",
    )


@fact.register
def _over(result: TurnOver, ruler: Ruler) -> Fact:
    details = tuple(_passed(result.passed))
    return Fact("Turn over", details=details, hint="DRAW next turn  push menu")


def _dice(dice: Iterable[int]) -> str:
    return " ".join(map(str, sorted(dice, reverse=True)))


def _times(names: Iterable[str]) -> list[str]:
    return [name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()]


def _passed(passed: Sequence[Activation]) -> Iterator[str]:
    if idle := [activation.unit for activation in passed if not activation.given]:
        yield f"none: {', '.join(idle)}"
    for activation in passed:
        if activation.given:
            yield f"{activation.unit} → {', '.join(_times(activation.given))}"


class RisusPage(ActivationPage):
    def use(self, meaning: Meaning) -> bool:
        """While an HQ holds successes, a subordinate's tag takes one."""
        if meaning.kind != "unit":
            return False
        gift = Give(self.box.session.game.roster.unit(meaning.name).name)
        if offered := gift in self.offers:
            self.box.do(gift)
        return offered


class RisusFace(Face):
    verbs = (
        Verb("give UNIT", "Method 2: give it a success", lambda _, w: Give(w.rest("a unit"))),
        Verb("wake UNIT", "Method 1: activate it", lambda _, words: Give(words.rest("a unit"))),
        Verb("spend ACTION", "Buy an action", lambda _, words: Spend(words.rest("an action"))),
    )

    def side_keys(self, scenario: Scenario) -> Sequence[str]:
        return ("companies", "platoons", "squads", "auto")

    def page(self, box: "Box") -> Page:
        return RisusPage(box)

    def offer_label(self, command: Command, session: Session) -> str:
        if isinstance(command, Give):
            wakes = cast(Risus, session.scenario.activation).method == 1
            return f"{'Wake' if wakes else 'Give 1 to'} {command.unit}"
        action, active = cast(Spend, command).action, cast(Turn, session.game.activation).active
        return f"{action.capitalize()}, for {cost(action, active.spent if active else ())}"

    def actors(self, result: Result, said: Fact) -> Sequence[str]:
        passed = result.passed if isinstance(result, UnitActs | TurnOver) else ()
        return [
            *(activation.unit for activation in passed if activation.given),
            *filter(None, [said.unit]),
        ]

    def leadership(self, unit: Unit, roster: Roster) -> int:
        return leadership(unit, roster)

    def guide(self, scenario: Scenario) -> list[tuple[str, str]]:
        wakes = cast(Risus, scenario.activation).method == 1
        gift = "wakes a subordinate" if wakes else "gives a success to a subordinate"
        return [
            ("DRAW", "Rolls for the initiative, then for each unit in turn. A 5 or 6 succeeds."),
            ("Dial, push", f"Buys an action (1 success, or 2 to repeat it), or {gift}."),
            ("Scan a unit", f"While its HQ holds successes, {gift}."),
        ]
