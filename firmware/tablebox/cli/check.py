"""`tablebox check`: validate a scenario, and say what the box has understood by it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from tablebox import paths
from tablebox.cli import options
from tablebox.columns import aligned
from tablebox.files.scenarios import find_scenario
from tablebox_rules.action.cards import COLUMNS, RING_SIZES
from tablebox_rules.casualties import has_named_units
from tablebox_rules.game import Game, new_game
from tablebox_rules.names import counted
from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.base import units_for
from tablebox_rules.systems.deck import Card

_DEEPEST_INDENT = 8


@click.command("check")
@click.argument("name", metavar="SCENARIO")
@options.state
def command(name: str, state: Path) -> None:
    """Validate a scenario, and describe its decks.

    SCENARIO is a built-in name, the name of one in your scenario folder, or a TOML file.
    """
    scenario = find_scenario(name, paths.scenario_folder(state))
    game = new_game(scenario)
    click.echo(f"{scenario.title}\n{scenario.description}".strip())
    for heading, lines in _sections(scenario, game):
        if body := [f"  {line}" for line in lines]:
            click.echo("\n".join(("", heading, *body)))
    click.echo("\nThe scenario is ready to play.")


def _sections(scenario: Scenario, game: Game) -> Iterator[tuple[str, Iterator[str]]]:
    yield f"System: {scenario.system.name}", _options(scenario)
    yield "Sides", _sides(game.roster)
    yield "Units", _units(scenario, game.roster)
    for pile in scenario.system.decks(game.activation):
        yield f"Deck of {counted(sum(pile.copies), 'card')}", _cards(pile)
    yield "Weapons", _weapons(scenario)
    yield "Burst rings", _rings(scenario)
    whose = "the scenario's own" if scenario.action_deck else "built in"
    size = counted(len(game.action_deck.cards), "card")
    yield f"Action deck of {size}, {whose}", _action_cards(game)


def _remarks(*remarks: object) -> str:
    return "; ".join(str(remark) for remark in remarks if remark)


def _options(scenario: Scenario) -> Iterator[str]:
    chosen = asdict(scenario.system).items()
    return aligned([(key, _spelt(value)) for key, value in chosen if key != "cards"])


def _spelt(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return str(value).lower()


def _sides(roster: Roster) -> Iterator[str]:
    rows: list[tuple[str, ...]] = []
    for side in roster.sides:
        units = roster.strength[side.name]
        reserves = len(roster.chains[side.name]) - units
        remarks = _remarks(
            units and counted(units, "unit"),
            reserves and f"{reserves} in reserve",
            side.commander != "average" and f"commander: {side.commander}",
            side.auto and "played by the box",
        )
        rows.append((side.name, remarks))
    return aligned(rows)


def _units(scenario: Scenario, roster: Roster) -> Iterator[str]:
    """The chain of command, leaving out sides whose units are only a number."""
    rows: list[tuple[str, ...]] = []
    depths: dict[str | None, int] = {None: -1}
    for side in roster.sides:
        for unit in roster.chains[side.name] if has_named_units(scenario, side) else ():
            depths[unit.name] = depths[unit.superior] + 1
            indent = "  " * min(depths[unit.name], _DEEPEST_INDENT)
            rows.append((side.name, indent + unit.name, _profile(unit, scenario)))
    return aligned(rows)


def _profile(unit: Unit, scenario: Scenario) -> str:
    return _remarks(
        unit.rating,
        unit.leadership and f"leadership {unit.leadership}",
        f"{counted(unit.models, 'model')} of {counted(scenario.wounds_of(unit), 'wound')}",
        f"attack {unit.attack}",
        ", ".join(unit.weapons),
        ", ".join(unit.traits),
        unit.reserve and "in reserve",
    )


def _cards(pile: Pile[Card]) -> Iterator[str]:
    rows: list[tuple[str, ...]] = []
    for card, copies in zip(pile.cards, pile.copies, strict=True):
        remarks = _remarks(
            card.side and f"{card.side} acts with {counted(units_for(card.value), 'unit')}",
            card.stop and "stop card",
            card.shuffle and f"shuffle: {card.shuffle}",
            not copies and "starts out of play",
            card.text,
        )
        rows.append((f"{copies or card.copies} x", card.name, remarks))
    return aligned(rows)


def _weapons(scenario: Scenario) -> Iterator[str]:
    return aligned(
        [
            (
                weapon.name,
                f"{weapon.ring} ring, scatter x{weapon.scatter}" if weapon.ring else "direct fire",
                f"{weapon.damage} damage",
            )
            for weapon in scenario.armoury.values()
        ]
    )


def _rings(scenario: Scenario) -> Iterator[str]:
    radii = ((ring, scenario.rings.radius(ring)) for ring in RING_SIZES)
    return aligned(
        [(ring, f"{r.length('inches'):g} inches", f"{r.length('cm'):g} cm") for ring, r in radii]
    )


def _action_cards(game: Game) -> Iterator[str]:
    cards, columns = game.action_deck.cards, range(COLUMNS)
    by_column = {
        "Column": [column + 1 for column in columns],
        "On target": [sum(not card.scatter[column] for card in cards) for column in columns],
        "Shot hits": [sum(card.hit[column] for card in cards) for column in columns],
    }
    counts: dict[str, Mapping[Any, int]] = {
        "Burst hits": {ring: sum(card.bursts(ring) for card in cards) for ring in RING_SIZES},
        "Direction": Counter(card.direction for card in cards),
        "Location": Counter(card.location for card in cards),
        "Severity": Counter(card.severity for card in cards),
    }
    return aligned(
        [(label, " ".join(f"{n:>3}" for n in row)) for label, row in by_column.items()]
        + [(label, _listed(count)) for label, count in counts.items()]
    )


def _listed(counts: Mapping[Any, int]) -> str:
    return ", ".join(f"{reading} {count}" for reading, count in counts.items())
