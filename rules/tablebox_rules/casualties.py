"""Losses, reinforcements and wounds, and how they flow to whatever depends on the roster."""

from itertools import count

from msgspec.structs import replace

from tablebox_rules import wounds
from tablebox_rules.game import Game
from tablebox_rules.muster import numbered_unit
from tablebox_rules.names import counted, find, fold
from tablebox_rules.roster import Roster, Side, Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Command, Name, Noted, Refused
from tablebox_rules.wounds import Contact, Heal, Model, PutHit, Ringed, Wound


class Lose(Command, frozen=True, tag="lose"):
    """Take a unit off the table. Where units are only numbered, naming the side is enough."""

    name: Name
    acted: bool | None = None
    """Whether it has had its go this turn, which decides where its token comes from."""


class Reinforce(Command, frozen=True, tag="reinforce"):
    """Bring on a reserve or a lost unit or, given a side, a new unit."""

    name: Name
    new_unit: Name | None = None


def has_named_units(scenario: Scenario, side: Side) -> bool:
    return bool(side.companies) or any(fold(u.side) == fold(side.name) for u in scenario.units)


def lose(scenario: Scenario, game: Game, command: Lose) -> tuple[Game, Noted]:
    roster = game.roster
    named = _side_or_unit(roster, command.name)
    if isinstance(named, Unit):
        unit, what = named, f"{named.name} is lost"
    elif has_named_units(scenario, named):
        raise Refused(f"Name the unit that {named.name} has lost.")
    elif present := list(filter(roster.present, roster.chains[named.name])):
        unit, what = present[-1], f"{named.name} loses a unit"
    else:
        raise Refused(f"{named.name} has no units on the table.")
    game, turn_ends = _without(scenario, game, unit, command.acted)
    return game, Noted(f"{what}: {game.roster.strength[unit.side]} left", turn_ends=turn_ends)


def reinforce(scenario: Scenario, game: Game, command: Reinforce) -> tuple[Game, Noted]:
    named = _side_or_unit(game.roster, command.name)
    if isinstance(named, Side):
        named = _recruit(game.roster, named, command.new_unit)
    elif command.new_unit:
        raise Refused(f"{named.name} is a unit. A new unit joins a side.")
    game = _with(scenario, game, named)
    game = replace(game, wounded=_rested(scenario, game, named))
    return game, Noted(f"{named.name} joins: {named.side} has {game.roster.strength[named.side]}")


def treat(
    scenario: Scenario, game: Game, command: Wound | Heal | Contact | PutHit
) -> tuple[Game, Ringed | Noted]:
    match command:
        case Wound():
            model = _standing(scenario, game, command.unit, command.model)
            model, ringed = wounds.wound(model, command.damage)
        case Heal():
            model = _model(scenario, game, command.unit, command.model)
            model, ringed = wounds.heal(model, command.ring)
        case Contact():
            one = _standing(scenario, game, command.unit, command.model)
            other = _standing(scenario, game, command.other_unit, command.other_model)
            if (victim := wounds.catches_plague(one, other)) is None:
                why = (
                    "carriers are exempt" if one.contagious or other.contagious else "no black ring"
                )
                return game, Noted(f"{one.name} touches {other.name}: no wound, {why}")
            model, ringed = wounds.wound(victim, "pestilence")
        case PutHit():
            if not game.hits:
                raise Refused("There is no hit to put on a model.")
            hit, *later = game.hits
            number = command.model or _nth_standing(scenario, game, command.unit, hit.figure)
            model = _standing(scenario, game, command.unit, number)
            model, ringed = wounds.wound(model, hit.damage, hit.severity == "out of action")
            # Figures are counted among those standing, so the rest move up when one falls.
            hits = tuple(replace(other, figure=other.figure - model.out) for other in later)
            game = replace(game, hits=hits)
    return _record(scenario, game, model, ringed)


def models(scenario: Scenario, game: Game, unit: Unit) -> list[Model]:
    worn = enumerate(wounds.rings_on(unit, game.wounded), start=1)
    return [Model(unit, number, rings, scenario.wounds_of(unit)) for number, rings in worn]


def _record(scenario: Scenario, game: Game, model: Model, ringed: Ringed) -> tuple[Game, Ringed]:
    """A unit leaves the table with its last model, and comes back if one is healed."""
    unit = model.unit
    was_wiped_out = _wiped_out(scenario, game, unit)
    game = replace(game, wounded=wounds.recorded(game.wounded, model))
    if game.roster.present(unit):
        if _wiped_out(scenario, game, unit) and game.roster.strength.total() > 1:
            game, turn_ends = _without(scenario, game, unit, acted=None)
            return game, replace(ringed, unit_lost=True, turn_ends=turn_ends)
    elif was_wiped_out:
        game = _with(scenario, game, unit)
    return game, ringed


def _wiped_out(scenario: Scenario, game: Game, unit: Unit) -> bool:
    return all(model.out for model in models(scenario, game, unit))


def _rested(scenario: Scenario, game: Game, unit: Unit) -> wounds.Wounded:
    """A unit that was wiped out returns with fresh models."""
    if not _wiped_out(scenario, game, unit):
        return game.wounded
    return {name: rings for name, rings in game.wounded.items() if name != unit.name}


def _without(scenario: Scenario, game: Game, unit: Unit, acted: bool | None) -> tuple[Game, bool]:
    roster = game.roster.losing(unit)
    activation, turn_ends = scenario.system.unit_lost(game.activation, unit, acted, roster)
    return replace(game, roster=roster, activation=activation), turn_ends


def _with(scenario: Scenario, game: Game, unit: Unit) -> Game:
    roster = game.roster.joined_by(unit)
    activation = scenario.system.unit_joined(game.activation, unit, roster)
    return replace(game, roster=roster, activation=activation)


def _side_or_unit(roster: Roster, name: str) -> Side | Unit:
    name = find(name, [*roster.side_names, *roster.by_name], "side or unit")
    return roster.by_name.get(name) or roster.side(name)


def _recruit(roster: Roster, side: Side, name: str | None) -> Unit:
    """A new unit. Where there is a chain of command, it joins the last HQ on the table."""
    if name is None:
        numbered = (numbered_unit(side.name, number).name for number in count(1))
        name = next(
            n for n in numbered if n in roster.absent or fold(n) not in roster.by_folded_name
        )
        if name in roster.absent:
            return roster.by_name[name]
    if fold(name) in (*roster.by_folded_name, *map(fold, roster.side_names)):
        raise Refused(f"The name '{name}' is taken.")
    hqs = [unit for unit in roster.chains[side.name] if roster.is_hq(unit)]
    return Unit(name, side.name, max(hqs[::-1], key=roster.present).name if hqs else None)


def _model(scenario: Scenario, game: Game, name: str, number: int) -> Model:
    unit = game.roster.unit(name)
    if not 1 <= number <= unit.models:
        raise Refused(f"{unit.name} has {counted(unit.models, 'model')}.")
    return models(scenario, game, unit)[number - 1]


def _standing(scenario: Scenario, game: Game, unit: str, number: int) -> Model:
    model = _model(scenario, game, unit, number)
    if model.out:
        raise Refused(f"{model.name} is already out of action.")
    if not game.roster.present(model.unit):
        raise Refused(f"{model.unit.name} is not on the table.")
    return model


def _nth_standing(scenario: Scenario, game: Game, unit: str, figure: int) -> int:
    standing = [m.number for m in models(scenario, game, game.roster.unit(unit)) if not m.out]
    return standing[(figure - 1) % len(standing)] if standing else 1
