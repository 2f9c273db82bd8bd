"""The thread that listens to a reader, and opens its port again whenever it is lost."""

import errno
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Protocol

from tablebox_hardware.delivery import deliver
from tablebox_hardware.devices import Clock, Emit, Tap
from tablebox_hardware.readers.dialect import Dialect
from tablebox_hardware.readers.em4100 import Id12, Rdm6300
from tablebox_hardware.readers.lines import Lines
from tablebox_hardware.readers.pn532 import Pn532
from tablebox_hardware.wiring import SerialReader

log = logging.getLogger(__name__)

DIALECTS: dict[str, type[Dialect]] = {
    "rdm6300": Rdm6300,
    "id12": Id12,
    "pn532": Pn532,
    "lines": Lines,
}
RETRY_SECONDS = 0.25
_REASONS: dict[int | None, str] = {
    errno.ENOENT: "there is no such device",
    errno.EACCES: "this user may not use it, and needs adding to the dialout group",
    errno.EAGAIN: "another program has it",
}


class Port(Protocol):
    """The part of pyserial's Serial that a reader needs."""

    timeout: float | None

    @property
    def in_waiting(self) -> int: ...

    def read(self, size: int, /) -> bytes: ...

    def write(self, data: bytes, /) -> int | None: ...

    def cancel_read(self) -> None: ...

    def close(self) -> None: ...


def open_port(device: str, baud: int) -> Port:
    from serial import Serial

    # /dev/serial0 means the header's pins on every Pi but the 5, where it is the debug socket.
    if (path := Path(device)).name == "serial0" and path.resolve().name == "ttyAMA10":
        device = str(path.with_name("ttyAMA0"))
    return Serial(device, baud, exclusive=True, write_timeout=1)


class TagReader:
    """The first try at the port is made at once, so `fault` is right from the start."""

    def __init__(
        self,
        settings: SerialReader,
        emit: Emit,
        clock: Clock,
        connect: Callable[[str, int], Port] = open_port,
    ) -> None:
        self._settings, self._emit, self._clock, self._connect = settings, emit, clock, connect
        self._fault: str | None = None
        self._port: Port | None = None
        self._port_lock = Lock()
        self._closing = Event()
        self._thread = Thread(target=self._run, args=(self._open(),), name="reader", daemon=True)
        self._thread.start()

    def fault(self) -> str | None:
        return self._fault

    def alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        self._closing.set()
        # Windows forgets a cancellation that comes just before the read, so repeat it.
        while self._thread.is_alive():
            with self._port_lock:
                if self._port:
                    self._port.cancel_read()
            self._thread.join(RETRY_SECONDS)

    def _open(self) -> Dialect | None:
        kind, device = DIALECTS[self._settings.protocol], self._settings.port
        try:
            self._port = self._connect(device, self._settings.baud or kind.baud)
        except Exception as error:  # termios.error, for one, is not an OSError
            self._fault = f"Cannot open the reader's port {device}: {_reason(error)}."
            return None
        self._fault = None
        return kind(self._clock())

    def _run(self, dialect: Dialect | None) -> None:
        while True:
            if dialect and self._port:
                try:
                    self._listen(self._port, dialect)
                except Exception as error:
                    log.info("Lost the reader: %s", error)
                    self._fault = f"The reader on {self._settings.port} was unplugged."
                # Promptly, or a USB reader comes back under another name.
                with self._port_lock, suppress(OSError):
                    port, self._port = self._port, None
                    port.close()
            if self._closing.wait(RETRY_SECONDS):
                return
            dialect = self._open()

    def _listen(self, port: Port, dialect: Dialect) -> None:
        while not self._closing.is_set():
            if request := dialect.say():
                port.write(request)
            if port.timeout != (patience := dialect.patience()):
                port.timeout = patience
            data = port.read(port.in_waiting or 1)
            for tag in dialect.hear(data, self._clock()):
                deliver(self._emit, Tap(tag))
            self._fault = (
                None if dialect.answering else f"No reader answers on {self._settings.port}."
            )


def _reason(error: Exception) -> str:
    code = error.errno if isinstance(error, OSError) else None
    return _REASONS.get(code) or (os.strerror(code) if code else str(error))
