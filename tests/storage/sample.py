"""Writes a sample of each stored format at its present version: python -m tests.storage.sample

Run it once for a new version. A released version's sample never changes.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json
from msgspec.structs import replace

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox.storage.saved_game import VERSION
from tablebox.tags import Meaning, Tags
from tablebox_rules.action.built_in import BUILT_IN_DECK
from tests.storage.support import wander

SAMPLES = Path(__file__).with_name("samples")
GAMES = ("portable-damped", "duel", "alternating", "wager", "risus-method-1")


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        for pragma in ("application_id", "user_version"):
            yield f"PRAGMA {pragma} = {db.execute(f'PRAGMA {pragma}').fetchone()[0]};"
        yield from db.iterdump()


def write_sample(state, sample):
    sample.mkdir(parents=True, exist_ok=True)
    standing = {}
    for number, name in enumerate(GAMES, 1):
        scenario = replace(named_scenario(name), action_deck=BUILT_IN_DECK[:3])
        with Session(state, scenario, "1", durable=False) as session:
            list(wander(session, 12, number))
            session.prefer(brightness=2, sound=False, measure="cm", lock="007")
            standing[number] = [session.journal.seq, session.game.in_force]
        lines = dump(session.library.journal_path(number))
        (sample / f"{number}.sql").write_text("".join(f"{line}\n" for line in lines), "utf-8")
    Tags(state).teach({"62E3086CED": Meaning.of("card", "red 6")})
    for path in ("preferences.json", "tags.json", "games/1.count"):
        shutil.copy(state / path, sample)
    (sample / "standing.json").write_bytes(json.encode(standing))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        write_sample(Path(folder), SAMPLES / str(VERSION))
