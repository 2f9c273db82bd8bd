import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def unavailable():
    """Skip a test that this machine cannot run; CI must be able to run them all."""

    def give_up(reason):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return give_up


@pytest.fixture(scope="session")
def program(unavailable):
    """Find a program that a test needs."""
    return lambda name: shutil.which(name) or unavailable(f"{name} is not installed")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep every test away from the developer's own games and settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEBOX_STATE", str(home / "state"))
    monkeypatch.setenv("TABLEBOX_SETTINGS", str(home / "settings.toml"))
