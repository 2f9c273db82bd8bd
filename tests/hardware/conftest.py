import sys
from contextlib import ExitStack, closing

import pytest

from tests.hardware.support import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def opened():
    """Close a device when the test ends."""
    with ExitStack() as devices:
        yield lambda device: devices.enter_context(closing(device))


@pytest.fixture(scope="session")
def linux(unavailable):
    if sys.platform != "linux":
        unavailable("the Pi's way to its devices needs Linux")


@pytest.fixture(scope="session", params=[False, True], ids=["portable", "pi_path"])
def pi_path(request):
    if request.param:
        request.getfixturevalue("linux")
    return request.param
