"""The parts of a view that seldom change: the sides, their units, and what a shot may be."""

from typing import Any

from tablebox.colours import inks
from tablebox.facts import shift_and_column
from tablebox.session import Session
from tablebox.web.feed import Parts, encoded
from tablebox_rules.action.cards import DIRECTIONS, RATINGS
from tablebox_rules.action.shots import USEFUL_SHIFTS, Fire, He
from tablebox_rules.casualties import models
from tablebox_rules.roster import Unit
from tablebox_rules.shooting import aim_of, weapons_for
from tablebox_rules.values import MAX_FIGURES
from tablebox_rules.wounds import COLOURS

_SHOTS: dict[str, He | Fire] = {"he": He(), "fire": Fire()}


def sides(session: Session) -> Parts:
    scenario, roster = session.scenario, session.game.roster
    colours = inks(roster.side_names)
    return encoded(
        sides=[
            {
                "name": side,
                "colour": colours[side],
                "strength": roster.strength[side],
                "units": [_unit(session, unit) for unit in chain if scenario.names_units],
            }
            for side, chain in roster.chains.items()
        ]
    )


def rules(session: Session) -> Parts:
    scenario = session.scenario
    units = session.game.roster.units if scenario.names_units else ()
    shots = {
        kind: {
            "weapons": weapons_for(shot, scenario),
            "aims": {unit.name: aim_of(unit, shot, scenario) for unit in units},
        }
        for kind, shot in _SHOTS.items()
    }
    shifts = {
        rating: {shift: shift_and_column(rating, shift) for shift in USEFUL_SHIFTS}
        for rating in RATINGS
    }
    return encoded(
        rules={
            "title": scenario.title,
            **shots,
            "shifts": shifts,
            "most_shift": max(USEFUL_SHIFTS),
            "most_figures": MAX_FIGURES,
            "directions": DIRECTIONS,
            "damages": COLOURS,
        }
    )


def _unit(session: Session, unit: Unit) -> dict[str, Any]:
    game = session.game
    hurt = models(session.scenario, game, unit) if unit.name in game.wounded else ()
    return {
        "name": unit.name,
        "absent": game.roster.absent.get(unit.name),
        "models": unit.models,
        "wounds": session.scenario.wounds_of(unit),
        "rings": [model.rings for model in hurt],
    }
