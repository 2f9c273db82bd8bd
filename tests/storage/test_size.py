"""A draw costs the disk little, however big the game."""

import pytest
from msgspec.structs import replace

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox_rules.roster import Side, Unit
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.wager import Lay
from tests.rules.table import BUILT_IN_NAMES

DRAWS = 100
ONE_OF_EACH_KIND = (
    *("portable-damped", "command", "duel", "alternating", "dice-bag", "wager"),
    *("risus", "risus-method-1", "risus-method-2"),
)


def enlarged(name, units):
    """As many sides as the system takes, each in companies of an HQ and nine units."""
    scenario = named_scenario(name)
    names = [*(side.name for side in scenario.sides), *(f"Brigade {n}" for n in range(8))]
    names = names[: scenario.system.most_sides]
    roster = []
    for n in range(units):
        side, hq = names[n // 10 % len(names)], f"Company {n // 10} HQ"
        roster.append(Unit(f"Squad {n}", side, hq) if n % 10 else Unit(hq, side, leadership=3))
    return replace(scenario, sides=tuple(map(Side, names)), units=tuple(roster))


def bytes_a_draw(state, scenario):
    """By how much the file grows, counting a wager's bids as draws."""
    with Session(state, scenario, "1", durable=False) as session:
        session.do(Draw())  # in Risus, this rolls for every HQ and lasts the whole turn
    journal = state / "games/1.sqlite"
    before = journal.stat().st_size
    with Session(state, durable=False) as session:
        for _ in range(DRAWS):
            if seat := getattr(session.game.current.result, "asked", None):
                session.do(Lay(seat, session.game.activation.hands[seat][0]))
            else:
                session.do(Draw())
    assert not (state / "games/1.sqlite-wal").exists()
    return (journal.stat().st_size - before) / DRAWS


@pytest.mark.parametrize("name", [name for name in BUILT_IN_NAMES if name != "wager-real-cards"])
def test_built_in_games(state, name):
    assert 100 < bytes_a_draw(state, named_scenario(name)) < 1000


@pytest.mark.parametrize("units", [500, 5000])
@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
def test_the_most_sides_and_a_huge_roster(state, name, units):
    assert 100 < bytes_a_draw(state, enlarged(name, units)) < 1000
