"""The PN532 on its UART. It speaks only when asked, so it is polled."""

from tablebox_hardware.readers.dialect import Dialect
from tablebox_hardware.readers.presence import GONE_SECONDS, Presence

ACK = bytes.fromhex("0000FF00FF00")  # from the host, it cancels the command in hand
WAKE = b"\x55\x55" + bytes(14)
CONFIGURE, CONFIGURED = bytes.fromhex("D41401"), bytes.fromhex("D515")
LIST_TARGET, TARGETS = bytes.fromhex("D44A0100"), bytes.fromhex("D54B")

REPLY_SECONDS = 0.2
PAUSE_SECONDS = 0.05
_POLL_SECONDS = 0.09  # a pause and a reply
_START = b"\x00\xff"


def frame(payload: bytes) -> bytes:
    size = len(payload)
    return bytes([0, *_START, size, -size % 256, *payload, -sum(payload) % 256, 0])


class Frames:
    """Finds the payloads in a stream of bytes. An ACK is an empty one."""

    def __init__(self) -> None:
        self._unread = b""

    def feed(self, data: bytes) -> list[bytes]:
        stream, payloads = self._unread + data, []
        start, used = -1, 0
        # Every start code is tried, so a frame that was cut short cannot hide the next.
        while (start := stream.find(_START, max(start + 1, used))) >= 0:
            header = stream[start + 2 : start + 4]
            if header == b"\x00\xff":
                payloads.append(b"")
                used = start + 4
            elif len(header) == 2 and sum(header) == 256:
                body = stream[start + 4 : start + 5 + header[0]]
                if len(body) > header[0] and sum(body) % 256 == 0:
                    payloads.append(body[:-1])
                    used = start + 4 + len(body)
        self._unread = stream[used:][-260:]  # the longest frame
        return payloads


class Pn532(Dialect):
    """Presence is timed in polls, so that a tag cannot seem to leave while nobody was asking."""

    baud = 115200

    def __init__(self, opened_at: float) -> None:
        super().__init__(opened_at)
        self._frames = Frames()
        self._due = b""
        self._bytes_heard = 0
        self._wake()

    def hear(self, data: bytes, now: float) -> list[str]:
        if not data:
            return self._hear_silence()
        self._bytes_heard += len(data)
        return [tag for payload in self._frames.feed(data) for tag in self._hear_payload(payload)]

    def patience(self) -> float:
        return PAUSE_SECONDS if self._replied else REPLY_SECONDS

    def say(self) -> bytes:
        due, self._due = self._due, b""
        return due

    def _hear_payload(self, payload: bytes) -> list[str]:
        if not payload:
            self._acknowledged = True
        elif payload == CONFIGURED:
            self.answering = self._awake = True
            self._ask(frame(LIST_TARGET))
        elif payload.startswith(TARGETS):
            self._replied = True
            return self._polled(_uids(payload), _POLL_SECONDS)
        return []

    def _hear_silence(self) -> list[str]:
        self._frames = Frames()
        if self._replied:
            self._ask(frame(LIST_TARGET))
        elif self._awake and self._acknowledged:  # with no card there, it searches until cancelled
            garbled = self._bytes_heard > len(ACK)  # which is no proof that the card has gone
            self._ask(ACK + frame(LIST_TARGET))
            return self._polled([], _POLL_SECONDS + (0 if garbled else GONE_SECONDS))
        else:
            self.answering = False
            self._wake()
        return []

    def _polled(self, uids: list[str], seconds: float) -> list[str]:
        self._polled_for += seconds
        return self._presence.update(uids, self._polled_for)

    def _wake(self) -> None:
        self._awake = False
        self._polled_for = 0.0
        self._presence = Presence(self._polled_for)
        self._ask(WAKE + frame(CONFIGURE))

    def _ask(self, request: bytes) -> None:
        self._due, self._bytes_heard = request, 0
        self._acknowledged = self._replied = False


def _uids(reply: bytes) -> list[str]:
    """After the reply's code come a count, the target's number, ATQA, SAK, a length and the UID."""
    if len(reply) < 8 or reply[7] not in (4, 7, 10) or len(reply) < 8 + reply[7]:
        return []
    return [reply[8 : 8 + reply[7]].hex().upper()]
