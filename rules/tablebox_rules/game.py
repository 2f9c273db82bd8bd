"""The whole state of a game, and how one begins."""

from msgspec.structs import replace

from tablebox_rules.action.built_in import BUILT_IN_DECK
from tablebox_rules.action.cards import ActionCard
from tablebox_rules.action.shots import Blasted, Fire, Fired, He, Hit, Scattered
from tablebox_rules.muster import BadRow, muster
from tablebox_rules.names import first_repeat
from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.catalogue import SystemResult, SystemState
from tablebox_rules.values import Noted, Refused, Result, Value
from tablebox_rules.wounds import Ringed, Wounded


class Ready(Result, frozen=True, tag="ready"):
    """Nothing has been drawn yet."""

    title: str


AnyResult = SystemResult | Ready | Noted | Scattered | Blasted | Fired | Ringed


class Outcome(Value, frozen=True, omit_defaults=True):
    """A result, and where in the game it stands."""

    result: AnyResult
    number: int
    """Draws are numbered through the game, and so, apart from them, are shots and wounds."""
    turn: int
    seen_before: bool = False


class Game(Value, frozen=True):
    roster: Roster
    activation: SystemState
    action_deck: Pile[ActionCard]
    current: Outcome
    """Who is acting."""
    aside: Outcome | None = None
    """The shot or wound that has interrupted them."""
    turn: int = 1
    asides: int = 0
    last_he: He = He()
    last_fire: Fire = Fire()
    hits: tuple[Hit, ...] = ()
    wounded: Wounded = {}
    tallies: dict[str, tuple[float, float]] = {}
    """Observed and expected, for the luck so far."""
    shuffles: int = 0
    """How often the rest has been shuffled."""
    streams: dict[str, int] = {}
    """How much of each stream of chance has been used."""
    seen: dict[str, int] = {}
    """How much of each had been used before an undo."""

    @property
    def in_force(self) -> Outcome:
        return self.aside or self.current

    @property
    def awaiting_blast(self) -> Scattered | None:
        return (
            self.aside.result if self.aside and isinstance(self.aside.result, Scattered) else None
        )


def new_game(scenario: Scenario) -> Game:
    """The game before its first command. Refuses a scenario that could not be played."""
    system = scenario.system
    if len(scenario.sides) > system.most_sides:
        raise Refused(f"The {system.name} system is for {system.most_sides} sides.")
    _check_weapons(scenario)
    roster = muster(scenario.sides, scenario.units)
    action_deck = Pile.of((card, 1) for card in scenario.action_deck or BUILT_IN_DECK)
    game = Game(roster, system.start(roster), action_deck, Outcome(Ready(scenario.title), 0, 1))
    # A scenario may have given the usual first weapon's name to one with no ring.
    ringed = (weapon.name for weapon in scenario.armoury.values() if weapon.ring)
    return replace(game, last_he=He(next(ringed, game.last_he.weapon)))


def _check_weapons(scenario: Scenario) -> None:
    if (repeat := first_repeat(weapon.name for weapon in scenario.weapons)) is not None:
        raise BadRow(
            "weapons", repeat, f"Two weapons are called '{scenario.weapons[repeat].name}'."
        )
    for position, unit in enumerate(scenario.units):
        try:
            for name in unit.weapons:
                scenario.weapon(name)
        except Refused as refusal:
            raise BadRow("units", position, str(refusal)) from None
