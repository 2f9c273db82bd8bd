"""An OLED controller: it decodes what arrives on its bus into RAM and registers."""

import errno
from collections.abc import Callable
from random import Random
from threading import RLock

from PIL import Image, ImageChops

from tablebox_hardware.devices import HEIGHT, WIDTH
from tablebox_hardware.wiring import Oled

_PAGES = HEIGHT // 8
_PAGE_MODE = 2
# How many arguments follow each command that has any.
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SH1106_ARGUMENTS = _SHARED_ARGUMENTS | {0xAD: 1}
_SSD_ARGUMENTS = _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class EmulatedChip:
    """`wire_bytes` and `wire_bits` count all traffic, with I2C's addresses, ACKs and stops."""

    def __init__(self, oled: Oled, changed: Callable[[], None] = lambda: None) -> None:
        self._oled, self._changed = oled, changed
        self._sh1106 = oled.chip == "sh1106"
        self._width = 132 if self._sh1106 else WIDTH
        self._arguments = _SH1106_ARGUMENTS if self._sh1106 else _SSD_ARGUMENTS
        self._lock = RLock()
        self._noise = Random(0)
        self._plugged = True
        self._bytes_until_fault: int | None = None
        self.wire_bytes = self.wire_bits = 0
        self._lose_power()

    def image(self) -> Image.Image:
        """What someone at the table sees. A panel that is off is black."""
        with self._lock:
            if not self.on:
                return Image.new("1", (WIDTH, HEIGHT))
            margin = (self._width - WIDTH) // 2
            visible = [page[margin : margin + WIDTH] for page in self._ram]
            columns = bytes(byte for column in zip(*visible, strict=True) for byte in column)
            image = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
            image = ImageChops.offset(
                image.transpose(Image.Transpose.TRANSPOSE), 0, -self._start_line
            )
            # Modules are built so that, the right way up, both scans must be reversed.
            if self._columns_reversed == self._oled.rotated:
                image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            if self._rows_reversed == self._oled.rotated:
                image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            return image

    def unplug(self) -> None:
        self._set_plugged(False)

    def plug(self) -> None:
        """Power it up afresh: switched off, not set up, and with noise in its RAM."""
        self._set_plugged(True)

    def fail_after(self, n_bytes: int) -> None:
        """Break one transfer, after this many more bytes of commands and data."""
        with self._lock:
            self._bytes_until_fault = n_bytes

    def reset(self) -> None:
        """What the RST pin does. RAM is kept."""
        with self._lock:
            self.on = False
            self.contrast = 0x7F
            self._command: list[int] = []
            self._mode = _PAGE_MODE
            self._column = self._page = self._start_line = 0
            self._columns, self._pages = (0, self._width - 1), (0, _PAGES - 1)
            self._columns_reversed = self._rows_reversed = False

    def write(self, payload: bytes, is_data: bool) -> None:
        """Take one transfer."""
        with self._lock:
            if not self._answers():
                return
            arrived = payload[: self._bytes_until_fault]
            broken = len(arrived) < len(payload)
            if self._bytes_until_fault is not None:
                self._bytes_until_fault = None if broken else self._bytes_until_fault - len(arrived)
            self._count(len(arrived))
            looks = (self.on, self.contrast)
            (self._store if is_data else self._decode)(arrived)
            visible = (is_data and self.on) or looks != (self.on, self.contrast)
        if visible:
            self._changed()
        if broken:
            raise OSError(errno.EIO, "Input/output error")

    def status(self) -> int | None:
        """Bit 6 is set while the panel is off. Only I2C can read it."""
        with self._lock:
            if self._oled.bus != "i2c" or not self._plugged:
                return None
            self._count(0)  # a control byte is written, then the status is read
            self._count(0)
            return 0x00 if self.on else 0x40

    def _answers(self) -> bool:
        if not self._plugged and self._oled.bus == "i2c":  # SPI has no ACK to miss
            raise OSError(errno.EIO, "Input/output error")
        return self._plugged

    def _count(self, payload: int) -> None:
        if self._oled.bus == "i2c":
            self.wire_bytes += payload + 2
            self.wire_bits += 9 * (payload + 2) + 2
        else:
            self.wire_bytes += payload
            self.wire_bits += 8 * payload

    def _set_plugged(self, plugged: bool) -> None:
        with self._lock:
            self._plugged = plugged
            self._lose_power()
        self._changed()

    def _lose_power(self) -> None:
        self._ram = [bytearray(self._noise.randbytes(self._width)) for _ in range(_PAGES)]
        self.reset()

    def _decode(self, codes: bytes) -> None:
        for code in codes:
            self._command.append(code)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                command, self._command = self._command, []
                self._address(command)
                self._configure(command)

    def _address(self, command: list[int]) -> None:
        match command:
            case [0x20, mode]:
                self._mode = mode & 3
            case [0x21, first, last]:
                self._column, _ = self._columns = (first & 0x7F, last & 0x7F)
            case [0x22, first, last]:
                self._page, _ = self._pages = (first & 7, last & 7)
            case [code] if code < 0x10:
                self._column = self._column & 0xF0 | code
            case [code] if code < 0x20:
                self._column = (code & 0x0F) << 4 | self._column & 0x0F
            case [code] if 0xB0 <= code <= 0xB7:
                self._page = code & 7

    def _configure(self, command: list[int]) -> None:
        match command:
            case [0x81, level]:
                self.contrast = level
            case [0xAE | 0xAF as code]:
                self.on = code == 0xAF
            case [0xA0 | 0xA1 as code]:
                self._columns_reversed = code == 0xA1
            case [0xC0 | 0xC8 as code]:
                self._rows_reversed = code == 0xC8
            case [code] if 0x40 <= code <= 0x7F:
                self._start_line = code & 0x3F

    def _store(self, data: bytes) -> None:
        while data:
            first, last = self._columns
            end = last + 1 if self._column <= last else self._width
            row = data[: max(end - self._column, 0)]
            data = data[len(row) :]
            self._ram[self._page][self._column : self._column + len(row)] = row
            self._column += len(row)
            if self._column < end or self._sh1106:  # an SH1106 stops at the end of its page
                return
            self._column = first
            if self._mode != _PAGE_MODE:
                top, bottom = self._pages
                self._page = top if self._page == bottom else (self._page + 1) % _PAGES
