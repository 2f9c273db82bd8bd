"""What a protocol must provide. Dialects do no I/O and keep no clock of their own."""

from abc import ABC, abstractmethod


class Dialect(ABC):
    """One conversation with a reader, from the moment that its port was opened."""

    baud = 9600

    def __init__(self, opened_at: float) -> None:
        self.answering = True

    @abstractmethod
    def hear(self, data: bytes, now: float) -> list[str]:
        """The tags that have just arrived. No data means that `patience` ran out."""

    def patience(self) -> float | None:
        """How many seconds of silence would mean something, if any."""
        return None

    def say(self) -> bytes:
        """Take whatever is due to be sent to the reader."""
        return b""
