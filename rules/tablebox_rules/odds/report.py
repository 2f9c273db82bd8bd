"""All the odds for a scenario, as sections of answers or as JSON."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from tablebox_rules.game import new_game
from tablebox_rules.odds.answers import Answer, Section, Spread, mean
from tablebox_rules.odds.decks import deck_sections
from tablebox_rules.odds.leads import alternating_section, duel_section, wager_section
from tablebox_rules.odds.risus import risus_section
from tablebox_rules.odds.shots import shots_section
from tablebox_rules.odds.walks import BUDGET, Progress, Solver
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.alternating import Alternating
from tablebox_rules.systems.deck_system import DeckSystem
from tablebox_rules.systems.duel import Duel
from tablebox_rules.systems.risus.system import Risus
from tablebox_rules.systems.wager import Wager

FORMAT = 1
FIGURES = 4


def report(
    scenario: Scenario,
    budget: int = BUDGET,
    progress: Callable[[Progress], None] | None = None,
    figures: int = FIGURES,
    bursts: bool = False,
) -> dict[str, Any]:
    """What `tablebox odds --json` prints."""
    solver = Solver(budget, progress)
    sections = [
        *activation_odds(scenario, solver, bursts),
        *action_deck_odds(scenario, solver, figures),
    ]
    return as_json(scenario, sections)


def activation_odds(scenario: Scenario, solver: Solver, bursts: bool = False) -> list[Section]:
    roster = new_game(scenario).roster
    match system := scenario.system:
        case DeckSystem():
            deck = system.start(roster)
            return deck_sections(deck, system.rules, roster.side_names, solver, bursts)
        case Alternating():
            return [alternating_section(system, roster, solver)]
        case Duel():
            return [duel_section(system, roster, solver)]
        case Risus():
            return [risus_section(system, roster, solver)]
        case Wager():
            return [wager_section(solver)]
        case _:
            note = f"No odds have been worked out for the {system.name} system."
            return [Section("", "Activation", [], note)]


def action_deck_odds(scenario: Scenario, solver: Solver, figures: int = FIGURES) -> list[Section]:
    return [shots_section(new_game(scenario).action_deck, figures, solver)]


def as_json(scenario: Scenario, sections: Iterable[Section]) -> dict[str, Any]:
    whole: dict[str, Any] = {
        "format": FORMAT,
        "title": scenario.title,
        "system": scenario.system.name,
        "exact": True,
    }
    for section in sections:
        part = whole.setdefault(section.key, {}) if section.key else whole
        for answer in section.answers:
            part.update(_entries(answer))
            if any(spread.trials or spread.leftover for spread in answer.spreads.values()):
                whole["exact"] = False
        if section.note:
            part["note"] = section.note
    return whole


def _entries(answer: Answer) -> dict[str, Any]:
    def for_each(entry: Callable[[Spread[int]], Any]) -> Any:
        entries = {subject: entry(spread) for subject, spread in answer.spreads.items()}
        return entries.get("", entries)

    if answer.counts:
        entries = {
            answer.key: for_each(lambda s: {str(n): _chance(s, n) for n in sorted(s.chances)}),
            f"{answer.key}_mean": for_each(lambda s: _figure(s, *mean(s))),
        }
    else:
        entries = {answer.key: for_each(lambda s: _chance(s, True))}
    if any(spread.leftover for spread in answer.spreads.values()):
        entries[f"{answer.key}_leftover"] = for_each(
            lambda s: _figure(s, s.leftover, s.margin(s.leftover))
        )
    return entries


def _chance(spread: Spread[int], outcome: int) -> str | dict[str, float]:
    return _figure(spread, chance := spread.chance(outcome), spread.margin(chance))


def _figure(spread: Spread[int], figure: Fraction, margin: float) -> str | dict[str, float]:
    if spread.trials:
        return {"estimate": float(figure), "margin": round(margin, 6), "trials": spread.trials}
    # Python refuses to write out a very long integer, but not a Decimal.
    top, bottom = map(Decimal, figure.as_integer_ratio())
    return f"{top:f}" if bottom == 1 else f"{top:f}/{bottom:f}"
