import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tablebox.cli import main

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture
def folder(tmp_path):
    """A copy of the manual's examples, to spoil."""
    return Path(shutil.copytree(EXAMPLES, tmp_path / "scenarios"))


@pytest.fixture
def tablebox():
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
