"""A damaged file is set aside as it was found, and play goes on from the backup, saying so."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox.storage.disk import TooNew
from tablebox.tags import Meaning, Tags
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused
from tests.storage.support import as_if_killed, contents, draw, started
from tests.table import Table

JOURNAL, LOG, BACKUP = "games/1.sqlite", "games/1.sqlite-wal", "backups/1.sqlite"
RESUMED = "Damaged game set aside. Resumed from backup, at draw 40."


def garbled(data, start, length):
    return data[:start] + Random(1).randbytes(length) + data[start + length :]


HARMS = {
    "truncated": lambda data: data[: len(data) // 3],
    "zero length": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "garbage at the start": lambda data: garbled(data, 0, 512),
    "garbage in the middle": lambda data: garbled(data, len(data) // 8, len(data) // 2),
}
every_harm = pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)


def without_stale_frames(log):
    """A log is overwritten from the top, and harm to what is left of the last lap is no harm."""
    frames = range(32, len(log), 24 + 4096)
    return log[: next((at for at in frames if log[at + 8 : at + 16] != log[16:24]), None)]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """55 draws, backed up at the 40th: unplugged, and with its log folded in."""
    root = tmp_path_factory.mktemp("played")
    with started(root / "folded", durable=True) as session:
        games = draw(session, 55)
        as_if_killed(root / "folded", root / "unplugged")
    spoil(root / "unplugged" / LOG, without_stale_frames)
    shutil.copy(root / "unplugged" / BACKUP, root / "folded" / BACKUP)
    return root, games


@pytest.fixture
def games(played, state):
    shutil.copytree(played[0] / "folded", state)
    return played[1]


@pytest.fixture
def unplugged(played, state):
    shutil.copytree(played[0] / "unplugged", state)
    return played[1]


def spoil(path, harm):
    path.write_bytes(spoilt := harm(path.read_bytes()))
    return spoilt


def spoil_draw(state, number):
    """Garble one old result, which only looking back will read."""
    mark = b'"number":%d,' % number
    return spoil(state / JOURNAL, lambda data: data.replace(mark, b"\xff" * len(mark)))


def assert_resumed(table, games):
    assert (table.screen.banner, table.game) == (RESUMED, games[39])
    table.wait(10)
    assert table.screen.banner == RESUMED
    table.press("draw")
    assert (table.screen.banner, table.game) == ("", games[40])


@every_harm
def test_a_damaged_journal_at_the_start(state, games, harm):
    spoilt = spoil(state / JOURNAL, harm)
    with Table(state) as table:
        assert_resumed(table, games)
    assert contents(state / "damaged")["1/1.sqlite"] == spoilt


@every_harm
def test_a_damaged_log_is_not_taken_for_a_short_one(state, unplugged, harm):
    spoilt = spoil(state / LOG, harm), (state / JOURNAL).read_bytes()
    with Table(state) as table:
        assert_resumed(table, unplugged)
    aside = contents(state / "damaged/1")
    assert (aside["1.sqlite-wal"], aside["1.sqlite"]) == spoilt


def test_the_log_of_an_emptied_journal_is_kept_too(state, unplugged):
    spoil(state / JOURNAL, HARMS["zero length"])
    log = (state / LOG).read_bytes()
    Session(state).close()
    assert contents(state / "damaged/1")["1.sqlite-wal"] == log


@pytest.mark.parametrize("lost", [JOURNAL, LOG])
def test_a_missing_file(state, unplugged, lost):
    (state / lost).unlink()
    with Table(state) as table:
        assert_resumed(table, unplugged)


def test_a_journal_that_is_behind_its_backup(state, unplugged):
    with started(state / "other") as session:
        draw(session, 3)
    shutil.rmtree(state / "games")
    shutil.copytree(state / "other/games", state / "games")
    with Table(state) as table:
        assert_resumed(table, unplugged)


@every_harm
@pytest.mark.parametrize("spare", ["lock", "games/1.count", "games/1.sqlite-shm", BACKUP])
def test_damage_to_a_spare_file_costs_nothing(state, unplugged, spare, harm):
    spoil(state / spare, harm if spare != "lock" else lambda _: harm(b"lock" * 999))
    with Session(state, durable=False) as session:
        assert (session.game, session.take_warning()) == (unplugged[-1], None)


def test_a_count_torn_between_two_numbers_is_not_believed(state, games):
    spoil(state / "games/1.count", lambda data: data.replace(b"55", b"59", 1))
    with Session(state) as session:
        assert (session.game, session.take_warning()) == (games[-1], None)


def test_damage_found_on_undo(state, games):
    spoilt = spoil_draw(state, 54)
    with Table(state) as table:
        table.undo()
        assert table.game.current == games[53].current
        before = contents(as_if_killed(state, state.with_name("before")))
        table.undo()
        assert_resumed(table, games)
    aside = contents(state / "damaged/1")
    assert (aside["1.sqlite"], aside["1.sqlite-wal"]) == (spoilt, before[LOG])


def test_damage_found_in_the_history(state, games):
    spoilt = spoil_draw(state, 50)
    with Table(state) as table:
        table.menu("History")
        assert_resumed(table, games)
    assert contents(state / "damaged")["1/1.sqlite"] == spoilt


def test_damage_found_by_a_draw(state, games):
    with Table(state) as table:
        spoilt = spoil(state / JOURNAL, lambda data: garbled(data, 4096, len(data) - 4096))
        table.press("draw")
        assert_resumed(table, games)
    assert contents(state / "damaged")["1/1.sqlite"] == spoilt


def test_damage_found_by_a_backup_never_replaces_the_good_one(state, games):
    spoil_draw(state, 7)
    with Session(state) as session:
        draw(session, 5)
        with pytest.raises(Refused, match=RESUMED):
            session.do(Draw())
        assert session.game == games[39]
        session.journal.verify()


@every_harm
def test_with_the_backup_damaged_too_a_new_game_takes_a_new_number(state, games, harm):
    spoilt = spoil(state / JOURNAL, harm), spoil(state / BACKUP, harm)
    with Table(state) as table:
        assert table.screen.banner.startswith("Damaged game 1 and backup set aside")
        assert (table.session.number, table.session.journal.seq) == (2, 0)
    aside = contents(state / "damaged")
    assert (aside["1/1.sqlite"], aside["2/1.sqlite"]) == spoilt


def test_a_game_lost_in_play_is_not_mistaken_for_an_earlier_one(state, games):
    with Session(state, named_scenario("duel")) as session:
        session.journal.let_go()
        for path in ("games/2.sqlite", "backups/2.sqlite"):
            (state / path).unlink()
        with pytest.raises(Refused, match="This is a new game"):
            session.do(Draw())
        assert (session.number, session.scenario.title) == (3, "Duel")


def test_a_game_that_has_gone_is_said_to_have(state, games):
    started(state).close()
    for path in list(state.glob("*/2.*")):
        path.unlink()
    with Session(state) as session:
        assert (session.game, session.take_warning()) == (games[-1], "Game 2 is missing.")


def test_damage_a_second_time_overwrites_nothing(state, games):
    spoilt = []
    for harm in ("truncated", "garbage at the start"):
        spoilt.append(spoil(state / JOURNAL, HARMS[harm]))
        Session(state).close()
    assert [(state / f"damaged/{n}/1.sqlite").read_bytes() for n in (1, 2)] == spoilt


def test_no_garbled_sector_gives_a_wrong_game_or_a_traceback(played, tmp_path, mocker):
    mocker.patch("os.fsync")
    root, games = played
    whole, seen = (root / "folded" / JOURNAL).read_bytes(), set()
    for start in range(0, len(whole), 512):
        state = shutil.copytree(root / "folded", tmp_path / str(start))
        (state / JOURNAL).write_bytes(garbled(whole, start, 512))
        with Session(state, durable=False) as session:
            seen.add(warning := session.take_warning())
            assert session.game == games[39 if warning else 54], start
    assert seen == {None, RESUMED}


@every_harm
@pytest.mark.parametrize("name", ["preferences.json", "tags.json"])
def test_a_damaged_document(state, games, name, harm):
    Tags(state).teach({"0A0B0C0D": Meaning.of("button", "draw")})
    spoilt = spoil(state / name, harm)
    with Session(state) as session:
        assert "damaged" in session.take_warning()
        assert session.game == games[-1]
        Tags(state).teach({"01020304": Meaning.of("button", "he")})
    assert contents(state / "damaged") == {f"1/{name}": spoilt}


@pytest.mark.parametrize("name", [JOURNAL, BACKUP, "preferences.json"])
def test_a_newer_format_is_refused_and_left_alone(state, games, name):
    if name == BACKUP:
        (state / JOURNAL).unlink()
    if name.endswith(".json"):
        (state / name).write_text('{"version": 2, "game": {"was": 1}}')
    else:
        with closing(sqlite3.connect(state / name)) as db:
            db.executescript("PRAGMA user_version = 2; DROP TABLE parts")
    before = contents(state)
    with pytest.raises(TooNew, match="saved by a newer Tablebox"):
        Session(state)
    assert contents(state) == before
