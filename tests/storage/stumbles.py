"""Run under shim.c: fails each read or write of a short sitting in turn, and checks the game."""

import ctypes
import errno
import shutil
import sys
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path

from tablebox.session import Session
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused
from tests.storage.support import as_if_killed, draw, started

fail = ctypes.CDLL(None).shim_fail


def sitting(state, shown):
    """Whatever is refused must leave the game as it was last shown."""
    with suppress(Refused), Session(state) as session:
        assert session.game == shown[-1]
        for act in (lambda: session.do(Draw()), session.undo, lambda: session.journal.recent(9)):
            try:
                act()
            except Refused:
                assert session.game == shown[-1]
            shown.append(session.game)


def stumble_everywhere(root, kind, error, run):
    with started(root / "first") as session:
        game = draw(session, 3)[-1]
        as_if_killed(root / "first", root / "killed")
    for after in count():
        state, shown = shutil.copytree(root / "killed", root / str(after)), [game]
        fail(bytes(state), ord(kind), error, after, run)
        sitting(state, shown)
        unused = fail(b"", 0, 0, 0, 0)
        with Session(state, durable=False) as session:
            # A commit whose sync failed may be there after all, one step on.
            ahead = session.journal.seq - 3 - sum(a != b for a, b in pairwise(shown))
            assert session.game == shown[-1] or (kind, ahead) == ("W", 1), after
            assert not (state / "damaged").exists(), after
            session.do(Draw())
        if unused == run:
            break
    return after


if __name__ == "__main__":
    root, kind, error, run = sys.argv[1:]
    print(stumble_everywhere(Path(root).resolve(), kind, getattr(errno, error), int(run)))
