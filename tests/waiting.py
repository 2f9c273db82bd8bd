"""Waiting for another thread or process, where no clock can be turned."""

import time


def eventually(condition, seconds=5, pause=0.002):
    deadline = time.monotonic() + seconds
    while not (met := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return met
