"""`tablebox check`."""

import pytest

from tablebox.files.scenarios import named_scenario
from tests.cli import tablebox
from tests.rules.table import BUILT_IN_NAMES


def lines(result):
    return {" ".join(line.split()) for line in result.stdout.splitlines()}


@pytest.mark.parametrize("name", BUILT_IN_NAMES)
def test_every_built_in_scenario_is_described(name):
    scenario = named_scenario(name)
    expected = {scenario.title, f"System: {scenario.system.name}", "The scenario is ready to play."}
    assert expected <= lines(tablebox("check", name))


def test_the_deck_is_listed_card_by_card(folder):
    assert lines(tablebox("check", folder / "bridge.toml")) >= {
        "runs damped",
        "Black 8 units",
        "Deck of 13 cards",
        "2 x Black 3 Black acts with 3 units",
        "1 x Joker stop card",
        "Burst hits small 10, medium 20, large 30",
    }


def test_a_scenario_in_the_state_folder_is_known_by_name(folder):
    assert lines(tablebox("check", "Night Raid", "--state", folder.parent)) >= {
        "Garrison 1 unit; 1 in reserve",
        "Raiders Sappers veteran; 4 models of 3 wounds; attack 3; satchel charge, rifle",
        "1 x Guardroom Garrison acts with 1 unit; starts out of play",
        "gas shell large ring, scatter x2 poison damage",
        "small 2 inches 5.1 cm",
    }


@pytest.mark.parametrize(
    ("name", "cause"),
    [("portible", "Did you mean 'portable'?"), ("gone.toml", "gone.toml: Cannot be read")],
)
def test_a_failure_is_one_message(name, cause):
    result = tablebox("check", name)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
