import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablebox_hardware.readers import pn532
from tablebox_hardware.readers.reader import DIALECTS
from tests.hardware.frames import PN532_CONFIGURED, PN532_POLL, PN532_SET_UP, PUBLISHED

RDM_FRAME, RDM_TAG = PUBLISHED["rdm6300"]
OTHER_FRAME, OTHER_TAG = b"\x020C000621A58E\x03", "0C000621A5"
DUMP_INFO = b"""Firmware Version: 0x92 = v2.0
Scan PICC to see UID, SAK, type, and data blocks...
Card UID: 04 a1 B2 C3 D4 E5 F6
Card SAK: 08
PICC type: MIFARE 1KB
Sector Block   0  1  2  3   4  5  6  7   8  9 10 11  12 13 14 15  AccessBits
  15     63   00 00 00 00  00 00 FF 07  80 69 FF FF  FF FF FF FF  [ 0 0 1 ]
         62   00 00 00 00  00 00 00 00  00 00 00 00  00 00 00 00  [ 0 0 0 ]
  14     59  PCD_Authenticate() failed: Timeout in communication.
Page  0  1  2  3
  0   04 A1 B2 9F
Card UID: 04 A1

"""


def past_the_start(protocol):
    dialect = DIALECTS[protocol](0)
    if protocol == "pn532":
        for data in (PN532_CONFIGURED, pn532.ACK, b""):
            dialect.hear(data, 0)
    return dialect


def heard(dialect, *timeline):
    return [tag for now, data in timeline for tag in dialect.hear(data, now)]


@pytest.mark.parametrize("protocol", DIALECTS)
@given(seed=st.integers(0, 9999), size=st.integers(1, 300), cut=st.integers(0, 11))
def test_noise_and_broken_frames_give_no_tag_and_the_next_is_read(protocol, seed, size, cut):
    frame, tag = PUBLISHED[protocol]
    stream = b"\xfe" + Random(seed).randbytes(2000) + b"\xfe" + frame[:cut]
    stream += b"\r\n" * (protocol == "lines")
    dialect = past_the_start(protocol)
    assert heard(dialect, *[(9, stream[n : n + size]) for n in range(0, len(stream), size)]) == []
    assert dialect.hear(frame, 9) == [tag]


@pytest.mark.parametrize("protocol", ["rdm6300", "id12", "pn532"])
def test_no_flipped_bit_gives_a_wrong_tag(protocol):
    frame, tag = PUBLISHED[protocol]
    for bit in range(8 * len(frame)):
        damaged = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert past_the_start(protocol).hear(damaged, 9) in ([], [tag])


@pytest.mark.parametrize("protocol", DIALECTS)
def test_an_endless_frame_does_not_grow_memory(protocol):
    frame, tag = PUBLISHED[protocol]
    dialect = past_the_start(protocol)
    assert heard(dialect, (9, frame[:5]), *[(9, b"A" * 4096)] * 100, (9, b"\r\n")) == []
    assert heard(dialect, *[(9, b"A" * 4096)] * 100) == []
    assert len(pickle.dumps(dialect)) < 2000
    assert heard(dialect, (9, b"\r\n"), (9, frame)) == [tag]


def resting(start, seconds, *frames):
    return [(start + n * 0.065, frames[n % len(frames)]) for n in range(int(seconds / 0.065))]


@pytest.mark.parametrize(
    ("timeline", "tags"),
    [
        (resting(1, 30, RDM_FRAME), [RDM_TAG]),
        (resting(1, 1, RDM_FRAME) + resting(2.5, 1, RDM_FRAME), [RDM_TAG] * 2),
        (resting(1, 5, RDM_FRAME, OTHER_FRAME), [RDM_TAG, OTHER_TAG]),
        ([(1, RDM_FRAME), (3, RDM_FRAME[:1]), (3, RDM_FRAME[1:] + RDM_FRAME * 29)], [RDM_TAG]),
        ([*resting(0.05, 30, RDM_FRAME), (31, b"")], []),
        (resting(0.05, 1, RDM_FRAME) + resting(2, 1, RDM_FRAME), [RDM_TAG]),
        ([(0.01, RDM_FRAME), (0.2, b""), (0.4, b"")], [RDM_TAG]),
        ([(0.01, RDM_FRAME), (0.2, OTHER_FRAME), (1, b"")], [RDM_TAG, OTHER_TAG]),
    ],
    ids=["rests", "again", "two", "backlog", "at start", "then tapped", "just after", "in order"],
)
def test_rdm6300_presence(timeline, tags):
    assert heard(DIALECTS["rdm6300"](0), *timeline) == tags


def test_pn532_sends_the_published_frames():
    dialect = DIALECTS["pn532"](0)
    assert dialect.say() == b"\x55\x55" + bytes(14) + PN532_SET_UP
    dialect.hear(pn532.ACK + PN532_CONFIGURED, 0)
    assert dialect.say() == PN532_POLL


def test_pn532_presence():
    reply, tag = PUBLISHED["pn532"]
    dialect = DIALECTS["pn532"](0)
    rests = [(n / 10, data) for n in range(300) for data in (pn532.ACK + reply, b"")]
    lifted = [(30, pn532.ACK), (30, b"")]
    assert heard(dialect, (0, PN532_CONFIGURED), *rests, *lifted) == []
    assert heard(dialect, *rests, *lifted, *rests) == [tag, tag]


def test_a_garbled_pn532_reply_does_not_tap_a_resting_tag_again():
    reply, tag = PUBLISHED["pn532"]
    polls = [(1, data) for sent in (reply, reply[:-4], reply) for data in (pn532.ACK + sent, b"")]
    assert heard(past_the_start("pn532"), *polls) == [tag]


def test_a_silent_pn532_is_woken_again():
    dialect = past_the_start("pn532")
    dialect.hear(b"", 1)
    assert not dialect.answering
    assert dialect.say().endswith(PN532_SET_UP)
    dialect.hear(PN532_CONFIGURED, 2)
    assert dialect.answering


@pytest.mark.parametrize("ending", ["\r", "\n", "\r\n", "\t"])
@pytest.mark.parametrize("text", ["TB:card:Red 6", "TB:unit:Légion 第一", "5012345678900", "7"])
def test_a_barcode_gives_its_text(text, ending):
    one_by_one = [(0, bytes([byte])) for byte in (text + ending).encode() * 2]
    assert heard(DIALECTS["lines"](0), *one_by_one) == [text, text]


def test_a_pause_parts_noise_from_the_next_barcode():
    dialect = DIALECTS["lines"](0)
    assert dialect.hear(b"\xff\rq\r\x00", 0) == []
    assert dialect.patience()
    assert heard(dialect, (1, b""), (1, b"7\r")) == ["7"]
    assert dialect.patience() is None


def test_an_arduino_gives_only_its_uids():
    assert DIALECTS["lines"](0).hear(DUMP_INFO.replace(b"\n", b"\r\n"), 0) == ["04A1B2C3D4E5F6"]
