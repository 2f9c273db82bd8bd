"""Where things are kept, unless a command is told otherwise."""

import os
from pathlib import Path

BUILT_IN_SCENARIOS = Path(__file__).parent / "scenarios"
INSTALLED_STATE = Path("/var/lib/tablebox")
INSTALLED_SETTINGS = Path("/etc/tablebox/settings.toml")


def default_state() -> Path:
    if chosen := os.environ.get("TABLEBOX_STATE"):
        return Path(chosen)
    if os.access(INSTALLED_STATE, os.R_OK):
        return INSTALLED_STATE
    from platformdirs import user_data_path

    return user_data_path("tablebox", appauthor=False)


def default_settings() -> Path:
    return Path(os.environ.get("TABLEBOX_SETTINGS") or INSTALLED_SETTINGS)


def scenario_folder(state: Path) -> Path:
    return state / "scenarios"
