"""Seeded commands for any scenario: mostly ones that fit the moment, and some that do not."""

from typing import get_args

from tablebox_rules.action.cards import RATINGS, Damage
from tablebox_rules.action.shots import Blast, Fire, He
from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.play import Back, Shuffle
from tablebox_rules.playing_cards import PACK
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.deck import Deck
from tablebox_rules.systems.deck_system import AddCard, EndTurn, HoldCard, RemoveCard
from tablebox_rules.systems.duel import Duelling, GoFirst
from tablebox_rules.systems.risus.system import Give, Spend
from tablebox_rules.systems.wager import Lay, Pass, Wagering
from tablebox_rules.wounds import Contact, Heal, PutHit, Wound


def random_command(scenario, game, rng):
    """A well-formed command from a `random.Random`. The rules may still refuse it."""
    if game.awaiting_blast and rng.random() < 0.7:
        return Blast(rng.randint(0, 6))
    makers = (_draw, _offered, _for_the_system, _shot, _casualty, _stray)
    return rng.choices(makers, (7, 4, 4, 2, 3, 1))[0](scenario, game, rng)


def _draw(scenario, game, rng):
    return Draw()


def _offered(scenario, game, rng):
    return rng.choice([*scenario.system.offers(game.activation, game.roster)] or [Draw()])


def _for_the_system(scenario, game, rng):
    match state := game.activation:
        case Deck():
            card = rng.choice(state.pile.cards).name
            removal = RemoveCard(card, rng.choice((None, True, False)))
            return rng.choice((Draw(card), Draw(card), AddCard(card), removal, HoldCard(card)))
        case Duelling():
            return Draw(rng.choice(rng.choice(state.piles).cards).name)
        case Wagering():
            seat = rng.choice(game.roster.side_names)
            return Lay(seat, rng.choice([card for card in state.hands[seat] if card] or PACK))
    return _offered(scenario, game, rng)


def _shot(scenario, game, rng):
    aim = (rng.choice(list(scenario.armoury)), rng.choice(RATINGS), rng.randint(-3, 9))
    return rng.choice((He(*aim), Fire(*aim, rng.randint(1, 12))))


def _casualty(scenario, game, rng):
    side, unit, other = rng.choice(game.roster.side_names), _unit(game, rng), _unit(game, rng)
    if game.hits:
        return PutHit(unit)
    model = rng.choice((1, 1, 2))
    return rng.choice(
        (
            Lose(rng.choice((side, unit)), rng.choice((None, None, True, False))),
            Reinforce(rng.choice((side, *game.roster.absent))),
            Wound(unit, model, rng.choice(get_args(Damage))),
            Heal(rng.choice(list(game.wounded) or [unit]), model),
            Contact(unit, model, other, 1),
        )
    )


def _stray(scenario, game, rng):
    side, unit = rng.choice(game.roster.side_names), _unit(game, rng)
    general = (Shuffle(), Back(), Blast(1), PutHit(unit), Draw(rng.choice(PACK)))
    return rng.choice((*general, EndTurn(), GoFirst(side), Pass(side), Give(unit), Spend("move")))


def _unit(game, rng):
    return rng.choice(list(game.roster.by_name) or ["Nobody"])
