"""Handing events over from a driver's thread."""

import logging

from tablebox_hardware.devices import Emit, Event

log = logging.getLogger(__name__)


def deliver(emit: Emit, event: Event) -> None:
    """One exception would end the driver's thread, and with it all input."""
    try:
        emit(event)
    except Exception:
        log.exception("A %s event was lost", type(event).__name__)
