"""`tablebox reader`: show what a tag reader sends."""

import time
from contextlib import closing, suppress
from queue import Empty, SimpleQueue

import click
from msgspec import convert

from tablebox_hardware.devices import Event, Reader, Tap
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.readers.reader import DIALECTS, TagReader
from tablebox_hardware.wiring import SerialReader

STATUS_SECONDS = 0.25


@click.command("reader")
@click.option("--port", required=True, metavar="DEVICE", help="Such as /dev/serial0 or COM3.")
@click.option("--protocol", required=True, type=click.Choice(list(DIALECTS)))
@click.option("--baud", type=click.IntRange(300, 1_000_000), help="If not the protocol's usual.")
def command(port: str, protocol: str, baud: int | None) -> None:
    """Print each tag as it arrives, one a line."""
    settings = convert({"protocol": protocol, "port": port, "baud": baud}, SerialReader)
    events: SimpleQueue[Event] = SimpleQueue()
    with (
        suppress(KeyboardInterrupt),
        closing(TagReader(settings, events.put, time.monotonic)) as reader,
    ):
        if fault := reader.fault():
            raise HardwareError(fault)
        _print_tags(reader, events, f"Listening on {port}. Tap a tag, or press Ctrl-C to stop.")


def _print_tags(reader: Reader, events: SimpleQueue[Event], listening: str) -> None:
    said = None
    while True:
        # Waiting comes first: by the invitation, any tag that was lying there has shown itself.
        with suppress(Empty):
            if isinstance(event := events.get(timeout=STATUS_SECONDS), Tap):
                click.echo(event.tag)
        if (status := reader.fault() or listening) != said:
            click.echo(status, err=True)
            said = status
