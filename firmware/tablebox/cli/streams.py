"""The standard streams, which start in whatever encoding the console has."""

import io
from typing import TextIO


def lenient(stream: TextIO, encoding: str | None = None) -> TextIO:
    """The stream, set to replace a letter that its encoding cannot spell, and not to fail."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=encoding, errors="replace")
    return stream
