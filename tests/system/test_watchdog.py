import socket
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import pytest

from tests.table import WITH_SCANNER, Table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")


@pytest.fixture
def heard(monkeypatch):
    """What systemd has been told since this was last asked."""
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as ear:
        ear.bind(f"{folder}/notify")
        ear.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", ear.getsockname())
        monkeypatch.setenv("WATCHDOG_USEC", "30000000")

        def messages():
            said = []
            with suppress(BlockingIOError):
                while True:
                    said.append(ear.recv(100).decode())
            return said

        yield messages


@pytest.fixture
def table(tmp_path, heard):
    with Table(tmp_path, wiring=WITH_SCANNER) as table:
        assert heard() == ["READY=1", "WATCHDOG=1"]
        yield table


def test_it_is_fed_by_the_loop_and_nothing_else(table, heard):
    table.now += 60
    assert heard() == []
    for _ in range(3):
        table.wait(10)
        assert heard() == ["WATCHDOG=1"]


def test_it_starves_once_the_readers_thread_has_ended(table, heard):
    table.daemon.reader.close()
    table.wait(10)
    assert heard() == []


def test_it_starves_once_the_buttons_thread_has_ended(table, heard, mocker):
    mocker.patch.object(table.daemon.panel, "alive", return_value=False)
    table.wait(10)
    assert heard() == []


def test_a_dead_display_is_no_reason_to_restart(table, heard):
    table.board.chip.unplug()
    table.press("draw")
    table.daemon.display.flush()
    assert table.daemon.display.fault()
    table.wait(10)
    assert heard() == ["WATCHDOG=1"]
