"""Running the daemon until it is told to stop."""

import logging
import signal
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from tablebox.controls.box import Box, Extra
from tablebox.daemon import Daemon
from tablebox.session import Session
from tablebox.web.switch import Switch
from tablebox_hardware.devices import Board
from tablebox_hardware.wiring import Wiring


@contextmanager
def running(
    board: Board, wiring: Wiring, session: Session, extras: Sequence[Extra] = ()
) -> Iterator[Daemon]:
    """A daemon with its devices open and its full menu, which a signal will stop."""
    logging.basicConfig(format="%(message)s")
    daemon = Daemon(board, wiring, session)
    phones = Switch(daemon)

    def self_test(_: Box) -> None:
        from tablebox.selftest.page import open_selftest

        open_selftest(daemon)

    daemon.box.extras += [Extra("Phones", phones.open), Extra("Self-test", self_test), *extras]
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: daemon.stop())
    with daemon, closing(phones):
        yield daemon
