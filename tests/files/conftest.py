import shutil
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture
def folder(tmp_path):
    """A copy of the manual's examples, to spoil."""
    return Path(shutil.copytree(EXAMPLES, tmp_path / "scenarios"))
