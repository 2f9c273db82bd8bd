"""Stands in for apt's lgpio in the system test, and puts an emulated display on the I2C bus.

/dev/gpiochip0 is a pipe of "PIN LEVEL" lines, and /dev/i2c-1 a file that holds the picture. Both
have a Pi's owners and modes, so the service needs its groups to reach them.
"""

import os
import threading
import time
from pathlib import Path

import gpiozero.pins.local
import smbus2

from tablebox_hardware.emulated.buses import EmulatedSMBus
from tablebox_hardware.emulated.chip import EmulatedChip
from tablebox_hardware.wiring import Oled

SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
_OUTPUT = 2
_ZERO_2_W = 0x902120
_modes, _levels, _callbacks = {}, {}, {}


class error(Exception):  # noqa: N801
    pass


class callback:  # noqa: N801
    def __init__(self, _handle, pin, _edges, function):
        self._pin = pin
        _callbacks[pin] = function

    def cancel(self):
        del _callbacks[self._pin]


def gpiochip_open(chip):
    return os.open(f"/dev/gpiochip{chip}", os.O_RDWR)


gpiochip_close = os.close


def gpio_get_chip_info(_handle):
    return [0, 54, "gpiochip0", "pinctrl-bcm2835"]


def gpio_claim_input(_handle, pin, flags=0):
    _modes[pin], _levels[pin] = flags, int(flags == SET_PULL_UP)


def gpio_claim_output(_handle, pin):
    _modes[pin], _levels[pin] = _OUTPUT, 0


def gpio_claim_alert(_handle, pin, _edges, flags):
    _modes[pin] = flags


def gpio_free(_handle, pin):
    del _modes[pin]


def gpio_get_mode(_handle, pin):
    return _modes[pin]


def gpio_read(_handle, pin):
    return _levels[pin]


def gpio_write(_handle, pin, level):
    _levels[pin] = level


def gpio_set_debounce_micros(_handle, _pin, _microseconds):
    pass


def _deliver_edges():
    with Path("/dev/gpiochip0").open("r+b", buffering=0) as lines:
        for line in lines:
            pin, level = map(int, line.split())
            _levels[pin] = level
            if pin in _callbacks:
                _callbacks[pin](0, pin, level, time.monotonic_ns())


def _open_bus(port):
    device = os.open(f"/dev/i2c-{port}", os.O_RDWR)
    chip = EmulatedChip(Oled(), lambda: os.pwrite(device, chip.image().tobytes(), 0))
    return EmulatedSMBus(chip, Oled().address)


os.mkfifo(".lgd-nfy0")  # as the real one does, wherever it is imported
_notify_thread = threading.Thread(target=_deliver_edges, daemon=True)
_notify_thread.start()
gpiozero.pins.local.get_pi_revision = lambda: _ZERO_2_W
smbus2.SMBus = _open_bus
