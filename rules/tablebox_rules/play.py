"""The one way in which a game changes: a command, by whatever route it came."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from tablebox_rules import casualties
from tablebox_rules.action.shots import Blast, Fire, He
from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.chance import Luck, SeededLuck
from tablebox_rules.game import AnyResult, Game, Outcome
from tablebox_rules.scenario import Scenario
from tablebox_rules.shooting import shoot
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.catalogue import SystemCommand
from tablebox_rules.values import Command, Noted, Refused, Result, Tally
from tablebox_rules.wounds import Contact, Heal, PutHit, Wound


class Shuffle(Command, frozen=True, tag="shuffle"):
    """Shuffle what is left of every deck, so that no card that was seen and undone comes next."""


class Back(Command, frozen=True, tag="back"):
    """Return from a shot or wound to the activation that it interrupted."""


Aside = He | Blast | Fire | Wound | Heal | Contact | PutHit
AnyCommand = Draw | SystemCommand | Aside | Lose | Reinforce | Shuffle | Back
_WHILE_A_BLAST_WAITS = (Blast, He, Back, Lose, Reinforce, Shuffle)


def play(scenario: Scenario, game: Game, command: Command, seed: str) -> tuple[Game, Outcome]:
    if game.awaiting_blast and not isinstance(command, _WHILE_A_BLAST_WAITS):
        raise Refused("A round has landed. Finish its blast, or go back to cancel it.")
    luck = SeededLuck(_since_shuffle(seed, game), game.streams)
    after, result, tallies = _step(scenario, game, command, luck)

    aside = isinstance(command, Aside)
    number = game.asides + 1 if aside else game.current.number + isinstance(command, Draw)
    seen_before = any(
        game.streams.get(name, 0) < game.seen.get(_since_shuffle(name, game), 0)
        for name in luck.advanced
    )
    outcome = Outcome(cast(AnyResult, result), number, game.turn, seen_before)
    if isinstance(result, Noted):
        outcome = replace(outcome, number=game.current.number)
    elif aside:
        after = replace(after, aside=outcome, asides=number)
    else:
        after = replace(after, current=outcome, aside=None, hits=())
    return replace(
        after,
        turn=game.turn + result.turn_ends,
        streams={**after.streams, **luck.advanced} if luck.advanced else after.streams,
        tallies=_added(game.tallies, tallies),
    ), outcome


def offers(scenario: Scenario, game: Game) -> list[Command]:
    """The system's own commands that may be given now."""
    return list(scenario.system.offers(game.activation, game.roster))


def rewound(game: Game, earlier: Game) -> Game:
    """An earlier state to carry on from, which remembers what has been seen since."""
    seen = dict(game.seen)
    for name, used in game.streams.items() - earlier.streams.items():
        key = _since_shuffle(name, game)
        seen[key] = max(used, seen.get(key, 0))
    return replace(earlier, seen=seen)


def concealed(scenario: Scenario, game: Game) -> Game:
    """The game without its secrets, fit to leave the box."""
    return replace(game, activation=scenario.system.conceal(game.activation), seen={})


def dealt_anew(scenario: Scenario, game: Game, seed: str) -> Game:
    """A concealed game made playable, with a new seed."""
    luck = SeededLuck(_since_shuffle(seed, game), game.streams)
    activation, result = scenario.system.deal_anew(game.activation, game.roster, luck)
    current = replace(game.current, result=result) if result else game.current
    streams = {**game.streams, **luck.advanced}
    return replace(game, activation=activation, current=current, streams=streams)


def _since_shuffle(name: str, game: Game) -> str:
    """Shuffling the rest starts every stream afresh, under a new name."""
    return f"{name}/{game.shuffles}" if game.shuffles else name


def _step(
    scenario: Scenario, game: Game, command: Command, luck: Luck
) -> tuple[Game, Result, Iterable[Tally]]:
    match command:
        case He() | Blast() | Fire():
            return shoot(scenario, game, command, luck)
        case Wound() | Heal() | Contact() | PutHit():
            return *casualties.treat(scenario, game, command), ()
        case Lose():
            return *casualties.lose(scenario, game, command), ()
        case Reinforce():
            return *casualties.reinforce(scenario, game, command), ()
        case Shuffle():
            return replace(game, shuffles=game.shuffles + 1), Noted("The rest is shuffled"), ()
        case Back():
            if not game.aside:
                raise Refused("There is nothing to go back from.")
            back = Noted("Back to the activation", quiet=True)
            noted = Noted("Blast cancelled") if game.awaiting_blast else back
            return replace(game, aside=None, hits=()), noted, ()
    return _activate(scenario, game, command, luck)


def _activate(
    scenario: Scenario, game: Game, command: Command, luck: Luck
) -> tuple[Game, Result, Iterable[Tally]]:
    system, before, roster = scenario.system, game.activation, game.roster
    tallies: Iterable[Tally] = ()
    if not isinstance(command, Draw):
        state, result = system.obey(before, command, roster, luck)
    elif command.card:
        state, result = system.play_card(before, command.card, roster, luck)
    else:
        state, result = system.draw(before, roster, luck)
        tallies = system.tally(before, result, roster)
    return replace(game, activation=state), result, tallies


def _added(
    totals: dict[str, tuple[float, float]], tallies: Iterable[Tally]
) -> dict[str, tuple[float, float]]:
    totals = dict(totals)
    for tally in tallies:
        observed, expected = totals.get(tally.label, (0, 0))
        totals[tally.label] = (observed + tally.observed, round(expected + tally.expected, 4))
    return totals
