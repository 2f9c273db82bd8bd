"""Serial cables between the reader's driver and an emulated reader."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from select import select
from threading import Condition, Lock, Thread

Listener = Callable[[bytes], None]


class MemoryCable:
    """A serial port that needs nothing from the operating system."""

    def __init__(self, far_end: Listener) -> None:
        self.timeout: float | None = None
        self._far_end = far_end
        self._changed = Condition()
        self._received = bytearray()
        self._connected = True
        self._cancelled = False

    @property
    def in_waiting(self) -> int:
        return len(self._received)

    def read(self, size: int) -> bytes:
        with self._changed:
            self._changed.wait_for(
                lambda: self._received or self._cancelled or not self._connected, self.timeout
            )
            self._cancelled = False
            if not self._connected:
                raise OSError(errno.EIO, "Input/output error")
            data = bytes(self._received[:size])
            del self._received[:size]
            return data

    def write(self, data: bytes) -> int:
        if self._connected:
            self._far_end(data)
        return len(data)

    def cancel_read(self) -> None:
        with self._changed:
            self._cancelled = True
            self._changed.notify()

    def close(self) -> None:
        self.cut()

    def send(self, data: bytes) -> None:
        with self._changed:
            if self._connected:
                self._received += data
                self._changed.notify()

    def cut(self) -> None:
        with self._changed:
            self._connected = False
            self._changed.notify()


class TerminalCable:
    """A pseudo-terminal with pyserial at its near end. It lasts until it is cut or closed."""

    def __init__(self, far_end: Listener, baud: int) -> None:
        from tablebox_hardware.readers.reader import open_port

        self._master, slave = os.openpty()
        self.port = open_port(os.ttyname(slave), baud)
        os.close(slave)
        os.set_blocking(self._master, False)
        self._cut_read, self._cut_write = os.pipe()
        self._lock = Lock()
        self._connected = True
        Thread(target=self._listen, args=(far_end,), name="emulated cable", daemon=True).start()

    def send(self, data: bytes) -> None:
        with self._lock, suppress(OSError):  # like a UART, it drops what nobody takes
            if self._connected:
                os.write(self._master, data)

    def cut(self) -> None:
        with self._lock:
            if self._connected:
                self._connected = False
                os.close(self._cut_write)

    def _listen(self, far_end: Listener) -> None:
        with suppress(OSError):  # the near end was closed
            while self._cut_read not in select([self._master, self._cut_read], [], [])[0]:
                far_end(os.read(self._master, 4096))
        self.cut()
        os.close(self._master)
        os.close(self._cut_read)
