"""Playing a saved game at random, and looking at what it left on the disk."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused
from tests.rules.commands import random_command

ROOT = Path(__file__).parents[2]


def started(folder, name="portable-damped", durable=False):
    return Session(folder, named_scenario(name), "1", durable)


def wander(session, steps, seed=1):
    """Commands and some undos, pausing after each that was accepted."""
    rng = Random(seed)
    for _ in range(steps):
        with suppress(Refused):
            if rng.random() < 0.15:
                yield session.undo()
            else:
                yield session.do(random_command(session.scenario, session.game, rng))


def draw(session, count):
    """The game after each draw. Each backup is waited for, so that it falls on a known one."""
    games = []
    for _ in range(count):
        session.do(Draw())
        session._open[1].wait()
        games.append(session.game)
    return games


def as_if_killed(folder, copy):
    """Another process copies it, since closing a file here would release SQLite's locks on it."""
    subprocess.run([shutil.which("cp"), "-r", folder, copy], check=True)
    return copy


def contents(folder):
    """Every file's bytes, but for SQLite's index of its log, which it rebuilds at will."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if not path.name.endswith("-shm")
    }


def python(module, *arguments, **options):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120, **options)
