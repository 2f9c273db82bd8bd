"""The display's own thread, so that a slow or dead bus never costs a press."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Condition, Thread

from luma.core.error import DeviceNotFoundError
from PIL.Image import Image

from tablebox_hardware.devices import Clock
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.oled.driver import OledDriver
from tablebox_hardware.oled.links import Link
from tablebox_hardware.wiring import Oled

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.25


class OledDisplay:
    """Shows the latest frame, and keeps trying while it cannot. Closing switches the panel off."""

    def __init__(
        self, oled: Oled, connect: Callable[[], Link], clock: Clock = time.monotonic
    ) -> None:
        self._oled, self._connect, self._clock = oled, connect, clock
        self._driver: OledDriver | None = None
        self._fault: str | None = None
        self._changed = Condition()
        self._latest: tuple[Image, int] | None = None
        self._tried: tuple[Image, int] | None = None
        self._closing = False
        self._thread = Thread(target=self._run, name="display", daemon=True)
        self._thread.start()

    def show(self, frame: Image, brightness: int) -> None:
        with self._changed:
            self._latest = (frame.copy(), brightness)
            self._changed.notify_all()

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._tried is self._latest or self._closing)

    def fault(self) -> str | None:
        return self._fault

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join()

    def _run(self) -> None:
        while wanted := self._next_frame():
            self._send(*wanted)
            with self._changed:
                self._tried = wanted
                self._changed.notify_all()
        if self._driver:
            with suppress(OSError, DeviceNotFoundError):
                self._driver.switch_off()  # a halted Pi still powers it, and text burns in
        self._disconnect()

    def _next_frame(self) -> tuple[Image, int] | None:
        with self._changed:
            self._changed.wait_for(
                lambda: self._tried is not self._latest or self._closing,
                RETRY_SECONDS if self._fault else None,
            )
            return None if self._closing else self._latest

    def _send(self, frame: Image, brightness: int) -> None:
        fault = None
        try:
            self._driver = self._driver or OledDriver(self._oled, self._connect(), self._clock)
            self._driver.show(frame, brightness)
        except Exception as error:  # whatever it was, this thread must live to try again
            self._disconnect()
            fault = self._explain(error)
        if fault != self._fault:
            log.warning(fault or "The display is back.")
        self._fault = fault

    def _disconnect(self) -> None:
        driver, self._driver = self._driver, None
        if driver:
            with suppress(Exception):
                driver.close()

    def _explain(self, error: Exception) -> str:
        if isinstance(error, HardwareError):
            return str(error)
        if self._oled.bus == "i2c" and isinstance(error, OSError | DeviceNotFoundError):
            return f"No display answers at I2C address 0x{self._oled.address:02X}."
        return f"The display failed: {error}"
