"""`tablebox export`."""

import pytest

from tablebox.files.scenarios import load_scenario, named_scenario
from tablebox_rules.action.built_in import BUILT_IN_DECK
from tests.cli import tablebox
from tests.rules.table import BUILT_IN_NAMES


def test_the_action_deck_loads_back_as_the_same_deck(folder):
    assert tablebox("export", "action-deck", folder).exit_code == 0
    path = folder / "bridge.toml"
    path.write_text('action_deck = "action-deck.csv"\n' + path.read_text())
    assert load_scenario(path).action_deck == BUILT_IN_DECK


@pytest.mark.parametrize("name", BUILT_IN_NAMES)
def test_a_scenario_comes_with_all_that_it_needs(tmp_path, name):
    tablebox("export", name, tmp_path / "new")
    assert load_scenario(tmp_path / "new" / f"{name}.toml") == named_scenario(name)


def test_an_edited_file_is_replaced_only_on_request(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    roster = tmp_path / "companies.csv"
    roster.write_text("mine")
    refused = tablebox("export", "risus-method-1")
    assert refused.exit_code == 1
    assert "companies.csv already exists" in refused.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert tablebox("export", "risus-method-1", "--force").exit_code == 0
    assert "Able HQ" in roster.read_text()
    assert tablebox("export", "risus-method-2").exit_code == 0


def test_an_unknown_name_gets_the_nearest():
    assert "Did you mean 'action-deck'?" in tablebox("export", "actions").stderr
