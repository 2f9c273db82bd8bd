"""Timing one action from the pin to the last byte on a 400 kHz I2C bus."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from luma.core.render import canvas
from luma.oled.device import ssd1309

from tablebox.screens.paint import paint
from tablebox_hardware.emulated import EmulatedBoard
from tests.table import USUAL, Table

BUS_HERTZ = 400_000


@contextmanager
def scratch():
    """A folder on the checkout's own disk: the system's may be in memory, where syncs are free."""
    Path("build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir="build") as folder:
        yield Path(folder).absolute()


class Stopwatch:
    """Adds up the time spent in one method of one object."""

    def __init__(self, owner, name):
        self.seconds, self._method = 0.0, getattr(owner, name)
        setattr(owner, name, self._timed)

    def _timed(self, *args, **kwargs):
        start = perf_counter()
        try:
            return self._method(*args, **kwargs)
        finally:
            self.seconds += perf_counter() - start


class Sample(NamedTuple):
    """Milliseconds. `total` is the processing, the save included, plus the wire."""

    total: float
    wire: float
    save: float = 0
    stock: float = 0


class Bus:
    """Times work up to the last byte that it sends. The emulated chip's own time is left out."""

    def __init__(self, chip):
        self._chip, self._write = chip, chip.write
        self._emulating = 0.0
        self._last_byte = None
        chip.write = self._timed_write

    def _timed_write(self, payload, is_data):
        start = perf_counter()
        self._write(payload, is_data)
        self._last_byte = (start - self._emulating, self._chip.wire_bits)
        self._emulating += perf_counter() - start

    def time(self, work):
        self._last_byte, self._emulating = None, 0.0
        bits, start = self._chip.wire_bits, perf_counter()
        work()
        end, bits_at_end = self._last_byte
        wire = (bits_at_end - bits) / BUS_HERTZ
        return Sample((end - start + wire) * 1000, wire * 1000)


class StockLuma:
    """The baseline: the same screens on luma's own device and canvas, and nothing saved."""

    def __init__(self):
        board = EmulatedBoard(USUAL, pi_path=True)
        self._device = ssd1309(board.open_link(USUAL.display))
        self._device.persist = True
        self._bus = Bus(board.chip)

    def time(self, screen):
        def show():
            with canvas(self._device) as draw:
                paint(draw, screen)

        return self._bus.time(show).total


class TimedTable(Table):
    def __init__(self, folder, scenario=None, seed="bench", wiring=USUAL):
        super().__init__(folder, scenario, seed, wiring, durable=True)
        self._bus, self._stock = Bus(self.board.chip), StockLuma()
        self._save = Stopwatch(self.session.journal, "_append")

    def time(self, action):
        def until_shown():
            action()
            self.daemon.display.flush()

        before, saving = self.pixels().tobytes(), self._save.seconds
        sample = self._bus.time(until_shown)
        assert self.pixels().tobytes() != before, "every timed action must be visibly new"
        save = (self._save.seconds - saving) * 1000
        return sample._replace(save=save, stock=self._stock.time(self.box.screen()))

    def time_press(self, name):
        sample = self.time(lambda: self.down(name, bounces=0))
        self.up(name)
        self.wait(0.4)
        return sample

    def time_undo(self):
        self.down("back")
        sample = self.time(lambda: self.wait(1))
        self.up("back")
        return sample


def summary(samples):
    total, wire, save, stock = (median(column) for column in zip(*samples, strict=True))
    slowest = max(samples, key=lambda s: s.total - s.save - s.stock)
    return {
        "ratio": round(stock / total, 2),
        "ours_ms": round(total, 2),
        "stock_luma_ms": round(stock, 2),
        "wire_ms": round(wire, 2),
        "save_ms": round(save, 2),
        "save_share": round(save / total, 2),
        "worst_less_save_over_stock": round((slowest.total - slowest.save) / slowest.stock, 2),
        "samples": len(samples),
    }
