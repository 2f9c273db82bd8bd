"""Keeps a chip's RAM equal to the latest frame, with as few bytes as it can."""

import time
from functools import cache
from types import SimpleNamespace

from PIL.Image import Image

from tablebox_hardware.devices import Clock
from tablebox_hardware.oled.links import Link
from tablebox_hardware.oled.windows import PAGES, WHOLE, Pages, Window, changed_runs, merge, pack
from tablebox_hardware.wiring import Oled

CONTRAST, OFF, ON, NOP = 0x81, 0xAE, 0xAF, 0xE3
COLUMN_RANGE, PAGE_RANGE = 0x21, 0x22
LOW_COLUMN, HIGH_COLUMN, PAGE = 0x00, 0x10, 0xB0
STATUS_OFF = 0x40
SH1106_MARGIN = 2  # its RAM is 132 columns wide

# What one more window costs on I2C: its commands, and an address and a control byte for each of
# two transfers. SPI has no such bytes, but loses about as much time to switching DC.
RANGE_OVERHEAD = 6 + 4
PAGE_OVERHEAD = 3 + 4

TRUST_SECONDS = 5.0
"""How long a chip that cannot be asked is assumed to have kept its power."""


class OledDriver:
    """Sends in the caller's thread and lets bus errors out. After one, open a new driver."""

    def __init__(self, oled: Oled, link: Link, clock: Clock = time.monotonic) -> None:
        self._oled, self._link, self._clock = oled, link, clock
        self._pages: Pages = []
        self._brightness: int | None = None
        self._reports_status = False
        self._trusted_until = 0.0

    def show(self, frame: Image, brightness: int) -> None:
        if not brightness:
            self.switch_off()
            return
        pages = pack(frame, self._oled.rotated)
        if (pages, brightness) == (self._pages, self._brightness):
            return
        if not self._brightness:
            self._start(pages, brightness)
            return
        self._send_changes(pages)
        if brightness != self._brightness:
            self._link.command(CONTRAST, brightness)
        self._pages, self._brightness = pages, brightness
        if self._may_have_lost_power():  # asked last, so that it never delays the picture
            self._start(pages, brightness)

    def switch_off(self) -> None:
        if self._brightness != 0:
            self._link.command(NOP, NOP, OFF)
            self._brightness = 0

    def close(self) -> None:
        self._link.cleanup()

    def _start(self, pages: Pages, brightness: int) -> None:
        """Assume nothing of the chip. One that already shows this picture does not flicker."""
        # A command that was cut short takes the NOPs as its missing arguments.
        self._link.command(NOP, NOP, *_set_up_commands(self._oled.chip))
        if self._oled.chip == "sh1106":
            self._send_by_page(pages, [(0, n, len(pages[n]), n + 1) for n in range(PAGES)])
        else:
            self._send_by_range(pages, [WHOLE])
        self._link.command(CONTRAST, brightness, ON)
        self._pages, self._brightness = pages, brightness
        self._reports_status = self._says_it_is_on()
        self._trusted_until = self._clock() + TRUST_SECONDS

    def _may_have_lost_power(self) -> bool:
        """A chip that lost power still takes every write, but comes back switched off."""
        if self._reports_status:
            return not self._says_it_is_on()
        return self._clock() > self._trusted_until

    def _says_it_is_on(self) -> bool:
        status = self._link.status()
        return status is not None and not status & STATUS_OFF

    def _send_changes(self, pages: Pages) -> None:
        if self._oled.chip == "sh1106":
            self._send_by_page(pages, changed_runs(self._pages, pages, PAGE_OVERHEAD))
        else:
            runs = changed_runs(self._pages, pages, RANGE_OVERHEAD)
            self._send_by_range(pages, merge(runs, RANGE_OVERHEAD))

    def _send_by_range(self, pages: Pages, windows: list[Window]) -> None:
        for left, top, right, bottom in windows:
            self._link.command(COLUMN_RANGE, left, right - 1, PAGE_RANGE, top, bottom - 1)
            self._link.data(list(b"".join([page[left:right] for page in pages[top:bottom]])))

    def _send_by_page(self, pages: Pages, runs: list[Window]) -> None:
        for left, page, right, _ in runs:
            high, low = divmod(left + SH1106_MARGIN, 16)
            self._link.command(PAGE | page, LOW_COLUMN | low, HIGH_COLUMN | high)
            self._link.data(list(pages[page][left:right]))


@cache
def _set_up_commands(chip: str) -> tuple[int, ...]:
    """What luma.oled sends to set a chip up, less the blanking before and the empty frame after.

    It is recorded once and replayed, because every luma device leaves an exit hook behind.
    """
    from luma.oled import device

    class Unlit(getattr(device, chip)):  # type: ignore[misc]
        def clear(self) -> None: ...

    sent: list[tuple[int, ...]] = []
    Unlit(SimpleNamespace(command=lambda *codes: sent.append(codes), cleanup=lambda: None))
    return sent[0][1:]
