"""Readers that send a line of text for each scan: barcode scanners, or an Arduino with an RC522."""

import re

from tablebox_hardware.readers.dialect import Dialect

LONGEST_LINE = 512
NOISE_SECONDS = 0.25
SHORTEST_AMID_NOISE = 6  # random bytes often spell a shorter line

_LINE_END = re.compile(rb"[\r\n\t]")
_NOISE = re.compile(r"[\x00-\x1f\x7f-\x9f\udc80-\udcff]")  # controls, and bytes that are not UTF-8
_UID = re.compile(rb"Card UID:((?: *[0-9A-Fa-f]{2})+) *$")
_UID_BYTES = (4, 7, 10)
# All else that the MFRC522 library's DumpInfo sketch prints.
_CHATTER = re.compile(
    r"Card (UID|SAK)|PICC type|Firmware Version|Scan PICC|WARNING: Communication|Dumping memory"
    r"|Sector +Block|Page +0 +1|.*\w\(\) failed| +\d+( +\d+)? {2,}[0-9A-F]{2} [0-9A-F]{2} "
)


class Lines(Dialect):
    """A line ends with CR, LF or a tab. Each is sent once, so each is a tap."""

    _unread = b""
    _amid_noise = False

    def hear(self, data: bytes, now: float) -> list[str]:
        if not data:
            self._amid_noise = False
            self._unread = b"" if _text(self._unread) is None else self._unread
        *lines, rest = _LINE_END.split(self._unread + data)
        self._unread = rest[-LONGEST_LINE - 1 :]
        tags = []
        for line in filter(None, lines):
            if (tag := _tag(line)) and (len(tag) >= SHORTEST_AMID_NOISE or not self._amid_noise):
                tags.append(tag)
                self._amid_noise = False
            elif _text(line) is None:
                self._amid_noise = True
        return tags

    def patience(self) -> float | None:
        """Noise is forgotten after a pause, or it would spoil the next line."""
        return NOISE_SECONDS if self._amid_noise or _text(self._unread) is None else None


def _tag(line: bytes) -> str | None:
    if found := _UID.search(line):
        uid = bytes.fromhex(found[1].decode())
        return uid.hex().upper() if len(uid) in _UID_BYTES else None
    text = _text(line)
    return None if text is None or _CHATTER.match(text) else text.strip()


def _text(line: bytes) -> str | None:
    text = line.decode("utf-8-sig", errors="surrogateescape")
    return text if len(line) <= LONGEST_LINE and not _NOISE.search(text) else None
