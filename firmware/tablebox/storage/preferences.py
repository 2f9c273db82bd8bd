"""What the box remembers apart from any game."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tablebox.storage.disk import read_document
from tablebox_rules.action.cards import Measure
from tablebox_rules.values import Value

VERSION = 1
FILE = "preferences.json"
BRIGHTEST = 5


class Preferences(Value, frozen=True):
    version: int = VERSION
    game: int | None = None
    """The number of the game to resume."""
    brightness: Annotated[int, Meta(ge=1, le=BRIGHTEST)] = 4
    sound: bool = True
    measure: Measure = "inches"
    lock: Annotated[str, Meta(pattern=r"^\d{3}$")] | None = None
    """The code that opens the set-up menus, while they are locked."""


def read_preferences(state: Path) -> Preferences:
    return read_document(state / FILE, Preferences, VERSION) or Preferences()
