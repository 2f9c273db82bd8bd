import pytest

from tests.flows.soak import SCENARIOS, soak


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_short_soak(tmp_path, scenario):
    assert len(soak(tmp_path, scenario, steps=250, seed=scenario)) > 3
