"""Scenarios for tests and benchmarks, written in a line."""

from pathlib import Path

from tablebox.files.scenarios import scenario_from
from tablebox_rules.game import new_game
from tablebox_rules.odds.decks import DeckQuestions
from tablebox_rules.odds.walks import Solver


def scenario(system, red=None, black=None, more=(), roster=(), **options):
    sides = [
        {"name": "Red", **({"units": 10} if red is None else red)},
        {"name": "Black", **({"units": 10} if black is None else black)},
        *more,
    ]
    written = {"activation": {"system": system, **options}, "sides": sides, "units": list(roster)}
    return scenario_from(written, "test", Path())


def command(red, black, packs=1):
    return scenario("command", {"commander": red}, {"commander": black}, packs=packs)


def card(name, **details):
    return {"name": name, **details}


JOKER = card("Joker", stop=True)


def valued_pack(**options):
    """Ace to king, twice for each side, and a Joker."""
    cards = [
        card(f"{side} {value}", side=side, value=value, copies=2)
        for side in ("Red", "Black")
        for value in range(1, 14)
    ]
    return scenario("deck", cards=[*cards, JOKER], **options)


def ask(scenario, span="shuffle"):
    return DeckQuestions(new_game(scenario).activation.pile, scenario.system.rules, Solver(), span)
