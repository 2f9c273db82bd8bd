"""What holds for a saved game of every system, whatever the players do."""

import os
import time
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox_rules.play import play
from tablebox_rules.systems.base import Draw
from tablebox_rules.systems.wager import Lay, Revealed
from tablebox_rules.values import Refused
from tests.rules.commands import random_command
from tests.rules.table import BUILT_IN_NAMES
from tests.storage.support import draw, started, wander

every_scenario = pytest.mark.parametrize("name", BUILT_IN_NAMES)


def played_on(session, game, seed):
    """As text, in which the order of a dict's keys counts."""
    rng, told, steer = Random(seed), [], session.game
    for _ in range(25):
        command = random_command(session.scenario, steer, rng)
        with suppress(Refused):
            steer, _ = play(session.scenario, steer, command, "1")
        try:
            game, outcome = play(session.scenario, game, command, "1")
            told.append(json.encode(outcome))
        except Refused as refusal:
            told.append(str(refusal))
    return told, game


def rows(session):
    return session.journal._db().execute("SELECT * FROM entries ORDER BY seq").fetchall()


@every_scenario
def test_a_reopened_game_is_equal_and_plays_on_identically(state, name):
    session = started(state, name)
    for seed in range(4):
        with session:
            assert list(wander(session, 30, seed))
            game, scenario, history = session.game, session.scenario, session.journal.recent(999)
        session = Session(state, durable=False)
        assert (session.game, session.scenario) == (game, scenario)
        assert (session.journal.recent(999), session.take_warning()) == (history, None)
        assert played_on(session, session.game, seed) == played_on(session, game, seed)
    session.close()


@every_scenario
def test_undo_restores_each_state_exactly_and_erases_nothing(state, name):
    rng, earlier, undos = Random(name), [], 0
    with started(state, name) as session:
        written = []
        for _ in range(120):
            before = session.game
            if rng.random() < 0.7:
                with suppress(Refused):
                    result = session.do(random_command(session.scenario, before, rng)).result
                    if result.irreversible:
                        earlier.clear()
                    elif not getattr(result, "quiet", False):
                        earlier.append(before)
            elif earlier:
                session.undo()
                undos += 1
                assert replace(session.game, seen={}) == replace(earlier.pop(), seen={})
            else:
                with pytest.raises(Refused, match=r"Nothing more can be undone|stops at a reveal"):
                    session.undo()
                assert session.game == before
            now = rows(session)
            assert now[: len(written)] == written
            written = now
        assert sum(entry.undone for entry in session.journal.entries()) == undos > 5


def test_undoing_a_joker_after_a_restart_brings_the_same_cards_marked_as_seen(state):
    with started(state) as session:
        draw(session, 1)
        before = session.game
        first = [session.do(Draw()) for _ in range(20)]
        assert any(outcome.result.shuffled for outcome in first[:-1])
    with Session(state, durable=False) as session:
        for _ in first:
            session.undo()
        assert replace(session.game, seen={}) == before
    with Session(state, durable=False) as session:
        assert [session.do(Draw()) for _ in first] == [replace(o, seen_before=True) for o in first]
        assert not session.do(Draw()).seen_before


def test_undo_stops_at_a_reveal(state):
    with started(state, "wager") as session:
        seat = session.do(Draw()).result.asked
        session.do(Lay(seat, session.game.activation.hands[seat][0]))
        assert isinstance(session.do(Draw()).result, Revealed)
        revealed = session.game
        session.do(Draw())
    with Session(state) as session:
        session.undo()
        with pytest.raises(Refused, match="Undo stops at a reveal"):
            session.undo()
        assert replace(session.game, seen={}) == revealed


def test_a_jumping_clock_changes_nothing(tmp_path, mocker):
    def evening(folder):
        with started(folder, durable=True) as session:
            session.start(named_scenario("risus"), "2")
            list(wander(session, 40))
        for age, path in enumerate(sorted(folder.rglob("*"))):
            os.utime(path, (time.time() / (age + 1),) * 2)
        with Session(folder) as session:
            listed = [(number, game.title) for number, game in session.library.summaries()]
            return session.game, session.journal.recent(99), listed, session.take_warning()

    steady = evening(tmp_path / "steady")
    jumps, strftime = (4e9 / step for step in count(1)), time.strftime
    mocker.patch("time.time", side_effect=jumps)
    mocker.patch("time.strftime", lambda form, *_: strftime(form, time.gmtime(time.time())))
    assert evening(tmp_path / "jumping") == steady
