"""The project as someone who clones it would get it, and programs run with their output kept."""

import shutil
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[2]
_SHIPPED = ("firmware", "hardware/tablebox_hardware", "rules", "systemd")
_FILES = ("pyproject.toml", "constraints.txt", "install.sh", "README.md", "LICENSE")


def copy_sources(folder):
    for name in _SHIPPED:
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _FILES:
        shutil.copy(PROJECT / name, folder)
    return folder


def run(*command, status=0, **options):
    """Everything that it printed. A `status` of None accepts any."""
    done = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
        **{"input": "", **options},
    )
    assert status in (None, done.returncode), f"{command} gave {done.returncode}:\n{done.stdout}"
    return done.stdout
