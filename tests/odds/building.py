"""The decks that questions of odds are asked about."""

from tablebox_rules.game import new_game
from tablebox_rules.odds.decks import DeckQuestions
from tablebox_rules.odds.walks import Solver
from tests.scenarios import written


def command(red, black, packs=1):
    return written("command", {"commander": red}, {"commander": black}, packs=packs)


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
    return written("deck", cards=[*cards, JOKER], **options)


def ask(scenario, span="shuffle"):
    return DeckQuestions(new_game(scenario).activation.pile, scenario.system.rules, Solver(), span)
