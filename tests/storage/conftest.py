import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture(scope="session")
def shim(program, unavailable, tmp_path_factory):
    """The environment for a process whose disk is watched, or made to fail, by shim.c."""
    if sys.platform != "linux":
        unavailable("the shim is for Linux")
    library = tmp_path_factory.mktemp("shim") / "shim.so"
    source = Path(__file__).with_name("shim.c")
    subprocess.run([program("gcc"), "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
    return {**os.environ, "LD_PRELOAD": str(library)}
