"""Telling systemd that the box is ready and still alive. Anywhere else this does nothing."""

import os
from contextlib import suppress


class Supervisor:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = os.environ.get("WATCHDOG_USEC") if address else None
        self.heartbeat = int(microseconds) / 1e6 / 3 if microseconds else None
        """How often to say so, in seconds, if systemd is watching."""

    def ready(self) -> None:
        self._send("READY=1")

    def alive(self) -> None:
        self._send("WATCHDOG=1")

    def _send(self, message: str) -> None:
        if self._address:
            import socket

            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(message.encode(), self._address)
