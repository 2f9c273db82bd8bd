"""The installed service, as systemd sees it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablebox.install.machine import run
from tablebox_rules.values import Refused

UNIT = "tablebox.service"


def systemd_is_running() -> bool:
    """It is not while a card's image is being prepared on another machine."""
    return Path("/run/systemd/system").is_dir()


def is_running() -> bool:
    """Between two tries at starting counts as running."""
    ask = ("systemctl", "show", "--value", "--property=ActiveState", UNIT)
    return systemd_is_running() and run(*ask).strip() not in ("inactive", "failed")


@contextmanager
def paused() -> Iterator[None]:
    """Borrow the pins from the running box. It resumes its game afterwards."""
    if not is_running():
        yield
        return
    if os.geteuid():
        raise Refused("The running box has the pins. Use sudo, which pauses it.")
    try:
        run("systemctl", "stop", UNIT)
        yield
    finally:
        run("systemctl", "start", "--no-block", UNIT)
