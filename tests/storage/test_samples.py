"""Every release opens what version 1 of each format saved."""

import shutil
import sqlite3
from contextlib import closing, suppress

from msgspec import json

from tablebox.reports import battle_report
from tablebox.session import Session
from tablebox.storage.preferences import Preferences
from tablebox.storage.witness import witnessed
from tablebox.tags import Meaning, Tags
from tablebox_rules.game import Outcome
from tablebox_rules.values import Refused
from tests.storage.sample import SAMPLES
from tests.storage.support import wander

SAMPLE = SAMPLES / "1"


def test_version_1_opens_whole_and_plays_on(state):
    standing = json.decode(
        (SAMPLE / "standing.json").read_bytes(), type=dict[int, tuple[int, Outcome]]
    )
    (state / "games").mkdir(parents=True)
    for number in standing:
        with closing(sqlite3.connect(state / f"games/{number}.sqlite")) as db:
            db.executescript((SAMPLE / f"{number}.sql").read_text("utf-8"))
    for name, folder in (("preferences.json", ""), ("tags.json", ""), ("1.count", "games")):
        shutil.copy(SAMPLE / name, state / folder)

    assert witnessed(state / "games/1.sqlite") == standing[1][0]
    assert Tags(state).bound() == {"62E3086CED": Meaning("card", "red 6")}
    with Session(state, durable=False) as session:
        chosen = Preferences(game=5, brightness=2, sound=False, measure="cm", lock="007")
        assert session.preferences == chosen
        for number, (entries, in_force) in standing.items():
            session.resume(number)
            assert (session.journal.seq, session.game.in_force) == (entries, in_force)
            session.journal.verify()
            assert len(list(battle_report(session.journal, "cm"))) > 5
            with suppress(Refused):
                while session.undo():
                    pass
            assert list(wander(session, 10))
        assert session.take_warning() is None
    assert not (state / "damaged").exists()
