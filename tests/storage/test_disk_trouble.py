"""A disk that is really full or read-only, or fails for a moment."""

import os
import subprocess
from contextlib import suppress

import pytest
from msgspec.structs import replace

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox.storage.disk import NotSaved
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused
from tests.storage.support import as_if_killed, draw, python, started
from tests.table import Table

FULL = "The disk is full. Nothing was changed."
READ_ONLY = "The disk is read-only. Nothing was changed."


class SmallDisk:
    def __init__(self, root):
        self.root, self.state = root, root / "state"

    def fill(self):
        with suppress(OSError), (self.root / "filler").open("ab", buffering=0) as filler:
            while filler.write(bytes(4096)):
                pass

    def protect(self):
        subprocess.run(["mount", "-o", "remount,ro", self.root], check=True)

    def mend(self):
        subprocess.run(["mount", "-o", "remount,rw", self.root], check=True)
        (self.root / "filler").unlink(missing_ok=True)


@pytest.fixture
def disk(tmp_path, program, unavailable):
    (root := tmp_path / "disk").mkdir()
    mount = [program("mount"), "-t", "tmpfs", "-o", "size=2m", "tmpfs", root]
    if subprocess.run(mount, capture_output=True).returncode:
        unavailable("this user may not mount a tmpfs")
    yield SmallDisk(root)
    subprocess.run(["umount", "--lazy", root], check=True)


def assert_refused_until_mended(table, disk, message):
    game, screen = table.game, replace(table.screen, banner=message)
    for act in (lambda: table.press("draw"), table.undo):
        act()
        table.wait(10)
        assert (table.game, table.screen) == (game, screen)
    assert len(table.session.journal.recent(99)) == game.current.number
    disk.mend()
    table.press("draw")
    assert (table.game.current.number, table.screen.banner) == (game.current.number + 1, "")
    table.close()
    with Session(disk.state) as session:
        assert (session.journal.seq, session.take_warning()) == (game.current.number + 1, None)


@pytest.mark.parametrize("left", ["closed", "killed"])
@pytest.mark.parametrize(("trouble", "message"), [("fill", FULL), ("protect", READ_ONLY)])
def test_at_power_on_the_game_is_still_shown(disk, tmp_path, left, trouble, message):
    with started(tmp_path / "closed") as session:
        games = draw(session, 3)
        as_if_killed(tmp_path / "closed", tmp_path / "killed")
    as_if_killed(tmp_path / left, disk.state)
    getattr(disk, trouble)()
    with Table(disk.state, durable=True) as table:
        assert table.game == games[-1]
        # An unplugged box has the room that it needs to open, so it finds out at the first press.
        assert table.screen.banner == ("" if (left, trouble) == ("killed", "fill") else message)
        assert_refused_until_mended(table, disk, message)


def test_a_disk_that_fills_during_a_game(disk):
    with Table(disk.state, "portable", durable=True) as table:
        table.press("draw", "draw")
        disk.fill()
        assert_refused_until_mended(table, disk, FULL)


def test_a_new_game_that_does_not_fit_leaves_nothing_behind(disk):
    with started(disk.state) as session:
        games = draw(session, 2)
        disk.fill()
        for _ in range(100):
            os.truncate(filler := disk.root / "filler", filler.stat().st_size - 4096)
            with suppress(NotSaved):
                session.start(named_scenario("duel"))
                break
            assert (session.game, session.library.numbers()) == (games[-1], [1])
        assert (session.number, session.scenario.title) == (2, "Duel")


def test_a_first_start_on_a_full_disk_gives_one_message(disk):
    disk.fill()
    with pytest.raises(NotSaved, match=FULL):
        Session(disk.state)
    disk.mend()
    with Session(disk.state) as session:
        assert (session.number, session.take_warning()) == (1, None)


def test_damage_on_a_full_disk_is_mended_once_there_is_room(disk):
    with started(disk.state) as session:
        games = draw(session, 2)
        session.journal.close()
        (disk.state / "games/1.sqlite").write_bytes(b"garbage")
        disk.fill()
        for _ in range(2):
            with pytest.raises(NotSaved, match=FULL):
                session.do(Draw())
            assert session.game == games[-1]
            disk.fill()
        disk.mend()
        with pytest.raises(Refused, match="Resumed from backup"):
            session.do(Draw())
        assert session.do(Draw()) == games[0].current
    assert (disk.state / "damaged/1/1.sqlite").read_bytes() == b"garbage"


@pytest.mark.parametrize(
    ("kind", "error", "run"), [("R", "EIO", 1), ("R", "EIO", 3), ("W", "EROFS", 9999)]
)
def test_a_passing_fault_is_never_taken_for_damage(tmp_path, shim, kind, error, run):
    stumbles = python("tests.storage.stumbles", tmp_path, kind, error, run, env=shim)
    assert stumbles.returncode == 0, stumbles.stderr
    assert int(stumbles.stdout) > 20
