"""The manual's page on scenarios is complete, and its examples play."""

import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import inspect

from tablebox.files.scenarios import load_scenario
from tablebox_rules.action.cards import ActionCard, Radius, Rings, Weapon
from tablebox_rules.roster import Side, Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.catalogue import AnySystem
from tablebox_rules.systems.deck import Card
from tests.rules.table import BUILT_IN_NAMES, Table

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "scenarios.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^##+ (.*?)\n(.*?)(?=^##|\Z)", PAGE, re.M | re.S))
EXAMPLES = [
    *re.findall(r"```toml\n(.*?)```", PAGE, re.S),
    *(path.read_text(encoding="utf-8") for path in sorted(DOCS.glob("examples/*.toml"))),
]
HEADINGS = {
    Scenario: "The top of the file",
    Side: "Sides",
    Card: "Cards",
    Unit: "Units",
    Weapon: "Weapons",
    Rings: "Rings",
    Radius: "Rings",
    ActionCard: "Action cards",
    **{system: f"`{system.__struct_config__.tag}`" for system in get_args(AnySystem)},
}


def parts(kind):
    """A type and, if it is a choice or a list, the types within it."""
    yield kind
    for inner in getattr(kind, "types", ()):
        yield from parts(inner)
    if isinstance(kind, inspect.VarTupleType):
        yield from parts(kind.item_type)


@pytest.mark.parametrize("table", HEADINGS)
def test_every_key_and_every_word_is_documented(table):
    section = SECTIONS[HEADINGS[table]]
    for field in inspect.type_info(table).fields:
        assert f"`{field.name}`" in section
        for kind in parts(field.type):
            assert not isinstance(kind, inspect.StructType) or kind.cls in HEADINGS
            words = [word for word in getattr(kind, "values", ()) if isinstance(word, str)]
            assert [word for word in words if f"`{word}`" not in section] == []
    assert set(re.findall(r"^\| `(\w+)` \|", section, re.M)) <= set(table.__struct_fields__)


def test_the_built_in_scenarios_are_listed():
    assert set(re.findall("`(.*?)`", SECTIONS["Built-in scenarios"])) == set(BUILT_IN_NAMES)


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_every_example_plays_a_turn(folder, text):
    (folder / "example.toml").write_text(text, encoding="utf-8")
    table = Table(load_scenario(folder / "example.toml"))
    table.turn()
    assert table.game.turn == 2
