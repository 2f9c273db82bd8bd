"""Shots within a game: whose weapon, which cards, and the hits that they leave to be placed."""

from typing import TypeVar

from msgspec.structs import replace

from tablebox_rules.action import shots
from tablebox_rules.action.cards import Weapon
from tablebox_rules.action.shots import Blast, Fire, He, Hit
from tablebox_rules.chance import Chance, Luck, RealCards
from tablebox_rules.game import Game
from tablebox_rules.roster import Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Refused, Result, Tally

Aim = TypeVar("Aim", bound=He | Fire)


def suits(weapon: Weapon, shot: He | Fire) -> bool:
    return (weapon.ring is not None) == isinstance(shot, He)


def weapons_for(shot: He | Fire, scenario: Scenario) -> list[str]:
    return [name for name, weapon in scenario.armoury.items() if suits(weapon, shot)]


def aim_of(unit: Unit, shot: He | Fire, scenario: Scenario) -> dict[str, str]:
    """What a unit fills in: its rating, and its first weapon of the right kind if it has one."""
    own = [weapon.name for weapon in map(scenario.weapon, unit.weapons) if suits(weapon, shot)]
    return {"rating": unit.rating} | ({"weapon": own[0]} if own else {})


def aimed_by(shot: Aim, unit: Unit, scenario: Scenario) -> Aim:
    return replace(shot, **aim_of(unit, shot, scenario))


def shoot(
    scenario: Scenario, game: Game, command: He | Blast | Fire, luck: Luck
) -> tuple[Game, Result, list[Tally]]:
    real_cards = RealCards(command.cards)
    resolved = _resolve(scenario, game, command, real_cards if command.cards else luck("action"))
    real_cards.require_all_used()
    return resolved


def _resolve(
    scenario: Scenario, game: Game, command: He | Blast | Fire, chance: Chance
) -> tuple[Game, Result, list[Tally]]:
    deck = game.action_deck
    if isinstance(command, Blast):
        if (landed := game.awaiting_blast) is None:
            raise Refused("No round has landed. Start with HE.")
        after, blasted = shots.blast(deck, landed, command.figures, chance)
        damage = scenario.weapon(landed.weapon).damage
        fates = enumerate(blasted.figures, start=1)
        hits = tuple(Hit(damage, fate.severity, figure) for figure, fate in fates if fate.severity)
        expected = command.figures * deck.mean(lambda card: card.bursts(landed.ring))
        tally = Tally("Blast hits", len(hits), expected)
        return replace(game, action_deck=after, hits=hits), blasted, [tally]

    weapon = scenario.weapon(command.weapon)
    if isinstance(command, He):
        after, scattered = shots.scatter(deck, command, weapon, chance)
        expected = deck.mean(lambda card: not card.scatter[scattered.column - 1])
        scattered = replace(scattered, cancels=game.awaiting_blast is not None)
        last_he = replace(command, weapon=weapon.name, cards=())
        game = replace(game, action_deck=after, hits=(), last_he=last_he)
        return game, scattered, [Tally("HE on target", not scattered.radii, expected)]

    after, fired = shots.fire(deck, command, weapon, chance)
    hits = (Hit(weapon.damage, fired.severity, fired.figure or 1),) if fired.severity else ()
    expected = deck.mean(lambda card: card.hit[fired.column - 1])
    last_fire = replace(command, weapon=weapon.name, cards=())
    game = replace(game, action_deck=after, hits=hits, last_fire=last_fire)
    return game, fired, [Tally("FIRE hits", fired.hit, expected)]
