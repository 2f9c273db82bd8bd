"""Tag readers as they behave on the wire, each with its own habit for a tag that stays."""

import errno
import re
import time
from abc import ABC, abstractmethod
from collections import deque
from threading import RLock, Thread
from typing import TYPE_CHECKING

from tablebox_hardware.emulated.cables import MemoryCable, TerminalCable
from tablebox_hardware.readers import pn532
from tablebox_hardware.readers.em4100 import checksum
from tablebox_hardware.readers.presence import REPEAT_SECONDS

if TYPE_CHECKING:
    from tablebox_hardware.readers.reader import Port


class EmulatedReader(ABC):
    """A tag that this kind of reader could not read is a ValueError."""

    _readable: str

    def __init__(self, pi_path: bool) -> None:
        self._pi_path = pi_path
        self._lock = RLock()
        self._cable: MemoryCable | TerminalCable | None = None
        self._plugged = True
        self._resting: list[str] = []

    def place(self, tag: str) -> None:
        self._check(tag)
        with self._lock:
            if tag not in self._resting:
                self._resting.append(tag)
                self._arrived(tag)

    def lift(self, tag: str) -> None:
        with self._lock:
            if tag in self._resting:
                self._resting.remove(tag)

    def tap(self, tag: str) -> None:
        """Hold a tag there just long enough to be read once."""
        with self._lock:
            self.place(tag)
            self.lift(tag)

    def send(self, data: bytes) -> None:
        """Put any bytes on the wire, such as noise."""
        if cable := self._cable:
            cable.send(data)

    def unplug(self) -> None:
        with self._lock:
            self._plugged = False
            if self._cable:
                self._cable.cut()

    def plug(self) -> None:
        self._plugged = True

    def connect(self, device: str, baud: int) -> "Port":
        """Stands in for opening the serial port."""
        with self._lock:
            if not self._plugged:
                raise FileNotFoundError(errno.ENOENT, "No such file or directory", device)
            if self._pi_path:
                self._cable = TerminalCable(self._hear, baud)
                return self._cable.port
            self._cable = MemoryCable(self._hear)
            return self._cable

    def _check(self, tag: str) -> None:
        if not re.fullmatch(self._readable, tag):
            raise ValueError(f"This kind of reader cannot read the tag {tag!r}.")

    def _hear(self, data: bytes) -> None:  # noqa: B027
        """Most readers do not listen."""

    @abstractmethod
    def _arrived(self, tag: str) -> None: ...


class EmulatedLines(EmulatedReader):
    _readable = r"[^\r\n\t]+"

    def _arrived(self, tag: str) -> None:
        self.send(f"{tag}\r\n".encode())


class EmulatedId12(EmulatedReader):
    _readable = "[0-9A-F]{10}"
    _ending = "\r\n\x03"

    def _arrived(self, tag: str) -> None:
        self._announce(tag)

    def _announce(self, tag: str) -> None:
        self.send(f"\x02{tag}{checksum(bytes.fromhex(tag)):02X}{self._ending}".encode())


class EmulatedRdm6300(EmulatedId12):
    _ending = "\x03"
    _repeating = False

    def _arrived(self, tag: str) -> None:
        self._announce(tag)
        if not self._repeating:
            self._repeating = True
            Thread(target=self._repeat, name="emulated RDM6300", daemon=True).start()

    def _repeat(self) -> None:
        while True:
            time.sleep(REPEAT_SECONDS)
            with self._lock:
                for tag in self._resting:
                    self._announce(tag)
                if not self._resting:
                    self._repeating = False
                    return


class EmulatedPn532(EmulatedReader):
    _readable = "[0-9A-F]{8}(?:[0-9A-F]{6}){0,2}"

    def __init__(self, pi_path: bool) -> None:
        super().__init__(pi_path)
        self._frames = pn532.Frames()
        self._configured = self._searching = False
        self._taps: deque[str | None] = deque()  # None is the empty search that follows a tap

    def tap(self, tag: str) -> None:
        self._check(tag)
        with self._lock:
            self._taps += (tag, None)
            self._search()

    def unplug(self) -> None:
        with self._lock:
            super().unplug()
            self._configured = self._searching = False

    def _arrived(self, tag: str) -> None:
        self._search()

    def _hear(self, data: bytes) -> None:
        with self._lock:
            for request in self._frames.feed(data):
                if self._searching and self._taps and self._taps[0] is None:
                    self._taps.popleft()
                self._searching = False
                if request == pn532.CONFIGURE:
                    self._configured = True
                    self.send(pn532.ACK + pn532.frame(pn532.CONFIGURED))
                elif request == pn532.LIST_TARGET and self._configured:
                    self.send(pn532.ACK)
                    self._searching = True
                    self._search()

    def _search(self) -> None:
        if not self._searching:
            return
        if self._taps and (self._taps[0] or self._resting):
            tag = self._taps.popleft() or self._resting[0]
        elif self._resting:
            tag = self._resting.pop(0)  # cards that share the field take turns to answer
            self._resting.append(tag)
        else:
            return
        self._searching = False
        uid = bytes.fromhex(tag)
        self.send(pn532.frame(pn532.TARGETS + bytes([1, 1, 0x00, 0x04, 0x08, len(uid)]) + uid))


_KINDS: dict[str, type[EmulatedReader]] = {
    "rdm6300": EmulatedRdm6300,
    "id12": EmulatedId12,
    "pn532": EmulatedPn532,
    "lines": EmulatedLines,
}


def emulate_reader(protocol: str, pi_path: bool) -> EmulatedReader | None:
    return None if protocol == "none" else _KINDS[protocol](pi_path)
