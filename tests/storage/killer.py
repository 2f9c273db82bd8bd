"""Plays the evening in forked processes and kills each. It forks from a process with no threads."""

import json
import os
import shutil
import signal
import sys
import time
from pathlib import Path
from random import Random

from tests.storage import evening


def killed_after(folder, moments, delay):
    """Kill a player a little after it has shown so many moments. Gives how many it did show."""
    reading, writing = os.pipe()
    if not (player := os.fork()):
        try:
            for _ in evening.play(folder, evening.BRIEF):
                os.write(writing, b".")
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as screen:
        shown = len(screen.read(moments))
        time.sleep(delay)
        os.kill(player, signal.SIGKILL)
        os.waitpid(player, 0)
        return shown + len(screen.read())


def kills(root, count):
    script, rng, state = evening.script(root / "script", evening.BRIEF), Random(1), root / "state"
    moments = script[0]
    # Half are aimed at the brief times when a game is being started or backed up.
    busy = [n for n, (_, seq, _) in enumerate(moments) if seq % 20 == 0]
    for kill in range(count):
        after = rng.choice(busy) + rng.randint(0, 1) if kill % 2 else rng.randrange(len(moments))
        shown = killed_after(state, after, rng.random() * 0.004)
        drafts = [path.parent.name for path in state.rglob("*.draft")]
        lost = evening.loss(state, shown, *script)
        result = moments[shown - 1][2].in_force.result if shown else None
        yield {"lost": lost, "drafts": drafts, "on": type(result).__name__}
        shutil.rmtree(state)


if __name__ == "__main__":
    json.dump(list(kills(Path(sys.argv[1]), int(sys.argv[2]))), sys.stdout)
