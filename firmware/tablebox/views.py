"""What anyone at the table may look up, as lines of text. No view holds a secret."""

from tablebox.facts import Fact, Ruler, fact
from tablebox.session import Session
from tablebox.storage.saved_game import Entry
from tablebox.systems import face_of
from tablebox_rules.casualties import models
from tablebox_rules.game import Outcome
from tablebox_rules.names import counted
from tablebox_rules.values import Command, Noted
from tablebox_rules.wounds import Model

RECENT = 30


def ruler_of(session: Session) -> Ruler:
    return Ruler(session.scenario.rings, session.preferences.measure)


def fact_of(outcome: Outcome, session: Session) -> Fact:
    return fact(outcome.result, ruler_of(session))


def deed(entry: Entry, session: Session) -> str:
    said = fact_of(entry.outcome, session)
    return said.deed or said.short


def undone(entry: Entry, session: Session) -> str:
    return f"Undone: {deed(entry, session)}"


def offer_label(command: Command, session: Session) -> str:
    return face_of(session.scenario).offer_label(command, session)


def told(entry: Entry, ruler: Ruler) -> str:
    """One entry of a history or a report."""
    outcome = entry.outcome
    number = "" if isinstance(outcome.result, Noted) else f"#{outcome.number} "
    marks = " [seen before]" * outcome.seen_before + " [undone]" * entry.undone
    return f"{number}{fact(outcome.result, ruler)}{marks}"


def history(session: Session, count: int = RECENT) -> list[str]:
    """The latest first."""
    ruler = ruler_of(session)
    entries = (entry for entry in session.journal.recent(count) if not entry.quiet)
    return [told(entry, ruler) for entry in entries] or ["Nothing yet."]


def odds(session: Session) -> list[str]:
    from fractions import Fraction

    from tablebox_rules.odds.next_draw import next_draw

    chances = next_draw(session.scenario, session.game)
    lines, total = [], Fraction()
    for label, chance in chances:
        if total == 1 and chance:
            lines.append("In detail:")
        lines.append(f"{float(chance):4.0%} {label}")
        total += chance
    return lines or ["The box has no odds for this draw."]


def luck(session: Session) -> list[str]:
    tallies = sorted(session.game.tallies.items())
    if not tallies:
        return ["There is no luck to report yet."]
    rows = (f"{seen:4.0f} {due:6.1f} {label}" for label, (seen, due) in tallies)
    return [" got    due", *rows]


def health(model: Model) -> str:
    return "out" if model.out else f"{len(model.rings)}/{model.wounds}" if model.rings else ""


def units(session: Session) -> list[str]:
    game = session.game
    roster = game.roster
    lines = []
    for side, chain in roster.chains.items():
        lines.append(f"{side.upper()}: {counted(roster.strength[side], 'unit')}")
        for unit in chain if session.scenario.names_units else ():
            lines.append(": ".join(filter(None, (unit.name, roster.absent.get(unit.name)))))
            if unit.name in game.wounded:
                lines += (_wounds(m) for m in models(session.scenario, game, unit) if m.rings)
    return lines


def _wounds(model: Model) -> str:
    state = "out of action" if model.out else f"attacks with {counted(model.attack, 'die', 'dice')}"
    contagious = ", contagious" * model.contagious
    return f"- {model.name}: {' '.join(model.rings)}; {state}{contagious}"
