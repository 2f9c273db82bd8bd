"""125 kHz readers: STX, ten hex digits, two more that are the XOR of those five bytes, ETX."""

import re
from functools import reduce
from operator import xor

from tablebox_hardware.readers.dialect import Dialect
from tablebox_hardware.readers.presence import GONE_SECONDS, Presence

_FRAME = re.compile(rb"\x02([0-9A-Fa-f]{12})(?:\r\n)?\x03")
_LONGEST_FRAME = 16


def checksum(data: bytes) -> int:
    return reduce(xor, data)


class Id12(Dialect):
    """The ID-12LA and ID-20LA send a tag once as it arrives, so every frame is a tap."""

    _unread = b""

    def hear(self, data: bytes, now: float) -> list[str]:
        *pieces, rest = _FRAME.split(self._unread + data)
        self._unread = rest[-_LONGEST_FRAME:]
        frames = [bytes.fromhex(digits.decode()) for digits in pieces[1::2]]
        return [frame[:5].hex().upper() for frame in frames if checksum(frame[:5]) == frame[5]]


class Rdm6300(Id12):
    """The RDM6300 repeats its frame for as long as the tag is there."""

    def __init__(self, opened_at: float) -> None:
        super().__init__(opened_at)
        self._presence = Presence(opened_at)

    def hear(self, data: bytes, now: float) -> list[str]:
        sightings = super().hear(data, now)
        if data and not sightings:  # part of a frame shows neither that a tag is there nor gone
            return []
        return self._presence.update(sightings, now)

    def patience(self) -> float | None:
        return GONE_SECONDS / 2 if self._presence.held_back else None
