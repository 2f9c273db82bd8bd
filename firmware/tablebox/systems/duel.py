"""The face of the card duel."""

from typing import TYPE_CHECKING, cast

from tablebox.controls.pages import Item
from tablebox.facts import USUAL_HINT, Fact, Ruler, fact
from tablebox.session import Session
from tablebox.systems.face import Face
from tablebox.systems.left import LEFT, left_item
from tablebox.typed.words import Verb
from tablebox_rules.names import counted
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.duel import Duel, DuelWaiting, DuelWon, GoFirst
from tablebox_rules.values import Command

if TYPE_CHECKING:
    from tablebox.controls.box import Box


@fact.register
def _won(result: DuelWon, ruler: Ruler) -> Fact:
    card = "Joker" if result.side in result.jokers else "card"
    reason = f"{'1st' if result.leads else '2nd'}, {card} {result.value} v {result.other_value}"
    notes = []
    if result.leads and result.ties:
        notes.append(f"after {counted(result.ties, 'tie')}")
    if result.leads and result.dice:
        notes.append(f"dice {result.dice[0]} v {result.dice[1]}")
    if result.shuffled:
        notes.append("shuffled")
    elif result.shuffle_due:
        notes.append("next Joker shuffles")
    details = (", ".join(notes),) if notes else ()
    hint = "DRAW next   dial swap" if result.leads and result.dice else USUAL_HINT
    return Fact(result.side, str(result.activations), reason, details, result.side, hint=hint)


@fact.register
def _waiting(result: DuelWaiting, ruler: Ruler) -> Fact:
    hint = "tap a card, or DRAW"
    if result.tied:
        return Fact(
            "Tie", reason="both turn another", details=("shuffled",) * result.shuffled, hint=hint
        )
    return Fact(result.waiting_for[0], "?", "turn your card", hint=hint)


class DuelFace(Face):
    verbs = (
        LEFT,
        Verb("first SIDE", "After a roll-off, who starts", lambda _, w: GoFirst(w.rest("a side"))),
    )

    def menu(self, box: "Box") -> list[Item]:
        return [left_item(box)]

    def offer_label(self, command: Command, session: Session) -> str:
        return f"Let {cast(GoFirst, command).side} start"

    def stop_rule(self, scenario: Scenario) -> str:
        return "Once both Jokers are out, shuffle both decks."

    def guide(self, scenario: Scenario) -> list[tuple[str, str]]:
        rows = [
            ("DRAW", "Turns a card for each side, and shows who leads and with how many units."),
            ("DRAW again", "Gives the other side its go."),
            ("Scan a card", "Plays a real card. Scan one for each side, in either order."),
        ]
        if cast(Duel, scenario.activation).ties == "dice":
            rows.append(("Dial, push", "After a tie is rolled off, lets the other side start."))
        return rows
