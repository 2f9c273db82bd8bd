"""One process plays. Any other is refused, or only reads."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tablebox.session import Session
from tablebox.storage.disk import NotSaved
from tablebox.storage.library import InUse, Library
from tablebox_rules.systems.base import Draw
from tests.storage.support import as_if_killed, contents, draw, python, started

NOBODY = 65534


def test_a_second_player_is_refused_and_changes_nothing(state, tmp_path):
    with started(state) as session:
        draw(session, 3)
        before = contents(as_if_killed(state, tmp_path / "before"))
        with pytest.raises(InUse):
            Session(state)
        run = python("tablebox", "play", "duel", "--state", state, input="draw\n")
        assert (run.returncode, run.stdout) == (1, "")
        assert run.stderr == f"Error: Another Tablebox is playing the games in {state}.\n"
        assert contents(as_if_killed(state, tmp_path / "after")) == before
        assert session.do(Draw()).number == 4


def test_log_has_every_result_while_the_game_is_played(state):
    with started(state) as session:
        draw(session, 3)
        run = python("tablebox", "log", "last", "--state", state)
        assert (run.stderr, run.stdout.count("#")) == ("", 3)
        assert session.do(Draw()).number == 4


@pytest.mark.parametrize("user", [None, NOBODY])
@pytest.mark.parametrize("left", ["closed", "killed"])
def test_reading_leaves_the_folder_exactly_as_it_was(tmp_path, left, user):
    if user and os.geteuid():
        pytest.skip("only root can act as another user")
    with started(tmp_path / "closed") as session:
        draw(session, 3)
        as_if_killed(tmp_path / "closed", tmp_path / "killed")
    with TemporaryDirectory() as public:
        folder = shutil.copytree(tmp_path / left, Path(public), dirs_exist_ok=True)
        (folder / "games").chmod(0o777)
        folder.chmod(0o755)
        before = {path: path.read_bytes() for path in folder.glob("*/*")}
        own = os.geteuid()
        os.seteuid(user or own)
        try:
            with Library(folder).read(1) as journal:
                assert len(list(journal.entries())) == 3
        finally:
            os.seteuid(own)
        assert {path: path.read_bytes() for path in folder.glob("*/*")} == before


def test_a_slow_reader_does_not_hold_up_play(state):
    with started(state, durable=True) as session:
        draw(session, 3)
        with session.library.read(1) as journal:
            entries = journal.entries()
            next(entries)
            assert draw(session, 60)[-1].current.number == 63
            assert len(list(entries)) == 2


def test_a_locked_journal_is_not_taken_for_a_damaged_one(state):
    with started(state) as session:
        games = draw(session, 3)
        with closing(sqlite3.connect(state / "games/1.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(NotSaved, match="Another program has locked the game"):
                session.do(Draw())
            assert session.game == games[-1]
        assert session.do(Draw()).number == 4
    assert not (state / "damaged").exists()
