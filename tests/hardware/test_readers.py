import os
import signal
import subprocess
import sys
import time
from queue import SimpleQueue

import pytest
from click.testing import CliRunner

from tablebox.cli.reader import command
from tablebox_hardware.devices import Tap
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.readers import pn532
from tablebox_hardware.readers.reader import DIALECTS, TagReader
from tablebox_hardware.wiring import SerialReader, Wiring
from tests.hardware.frames import PN532_CONFIGURED, PUBLISHED
from tests.waiting import eventually

OTHER_TAG = {"pn532": "04A1B2C3D4E5F6"}


@pytest.fixture
def terminal(linux):
    master, slave = os.openpty()
    with os.fdopen(master, "r+b", buffering=0) as far_end:
        yield far_end, os.ttyname(slave)
    os.close(slave)


@pytest.mark.parametrize("protocol", DIALECTS)
def test_published_frames_split_at_every_byte(terminal, clock, mocker, protocol):
    (far_end, port), (frame, tag) = terminal, PUBLISHED[protocol]
    hear = mocker.spy(DIALECTS[protocol], "hear")

    def send(data):
        """Return once the driver has read it, so that the pieces cannot join up on the way."""
        hear.reset_mock()
        far_end.write(data)
        eventually(lambda: b"".join(call.args[1] for call in hear.call_args_list) == data)

    mocker.patch.object(pn532, "REPLY_SECONDS", 60)
    mocker.patch.object(pn532, "PAUSE_SECONDS", 60)
    events = SimpleQueue()
    reader = TagReader(SerialReader(protocol=protocol, port=port), events.put, clock)
    for split in range(1, len(frame)):
        clock.now += 1
        if protocol == "pn532":
            send(PN532_CONFIGURED + pn532.frame(pn532.TARGETS + b"\0") * 4)
        send(frame[:split])
        send(frame[split:])
        assert events.get(timeout=5) == Tap(tag)
    reader.close()
    assert events.empty()
    assert not reader.alive()


@pytest.mark.parametrize("protocol", DIALECTS)
def test_a_reader_that_is_absent_or_unplugged_comes_back(opened, pi_path, protocol):
    wiring, events = Wiring(reader=SerialReader(protocol=protocol)), SimpleQueue()
    frame, tag = PUBLISHED[protocol]
    other = OTHER_TAG.get(protocol, "00000000FF")
    board = EmulatedBoard(wiring, pi_path)
    board.reader.unplug()
    reader = opened(board.open_reader(wiring, events.put, time.monotonic))
    assert "no such device" in reader.fault()
    for _ in range(2):
        board.reader.plug()
        eventually(lambda: reader.fault() is None, seconds=2)
        board.reader.tap(tag)
        board.reader.tap(other)
        assert [events.get(timeout=5), events.get(timeout=5)] == [Tap(tag), Tap(other)]
        board.reader.send(frame[:7])
        board.reader.unplug()
        eventually(reader.fault)
    assert reader.alive()
    assert events.empty()


@pytest.mark.parametrize("protocol", DIALECTS)
def test_a_tag_lying_there_at_start_is_no_tap(opened, clock, mocker, protocol):
    wiring, events = Wiring(reader=SerialReader(protocol=protocol)), SimpleQueue()
    tag, other = PUBLISHED[protocol][1], OTHER_TAG.get(protocol, "00000000FF")
    board = EmulatedBoard(wiring)
    board.reader.place(tag)
    hear = mocker.spy(DIALECTS[protocol], "hear")
    opened(board.open_reader(wiring, events.put, clock))
    if protocol in ("rdm6300", "pn532"):
        eventually(lambda: hear.call_count > 6)
    board.reader.lift(tag)
    clock.now += 1
    board.reader.place(other)
    assert events.get(timeout=5) == Tap(other)
    board.reader.lift(other)


def test_a_port_has_one_listener(terminal, opened, clock):
    settings = SerialReader(protocol="id12", port=terminal[1])
    first, second = (opened(TagReader(settings, print, clock)) for _ in range(2))
    assert first.fault() is None
    assert "another program has it" in second.fault()


def test_the_command_prints_tags_until_interrupted(terminal):
    (far_end, port), (frame, tag) = terminal, PUBLISHED["rdm6300"]
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from tablebox.cli.reader import command; command()"
    )
    arguments = [sys.executable, "-c", code, "--port", port, "--protocol", "rdm6300"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert b"Listening" in process.stderr.readline()
            far_end.write(frame * 3)
            assert process.stdout.readline() == f"{tag}\n".encode()
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=5) == (b"", b"")
        assert process.returncode == 0


def test_the_command_fails_once_on_a_missing_port(tmp_path):
    arguments = ["--port", str(tmp_path / "nothing"), "--protocol", "lines"]
    with pytest.raises(HardwareError, match="Cannot open the reader's port"):
        CliRunner().invoke(command, arguments, catch_exceptions=False)
