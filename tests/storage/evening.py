"""One fixed evening's play, to be cut short. Run as a module, it plays under shim.c."""

import ctypes
import sys
from functools import cache
from pathlib import Path

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox.storage import journal
from tablebox_rules.action.shots import Blast, He
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused
from tablebox_rules.wounds import Wound
from tests.storage.support import wander

STEPS = {"portable": 30, "risus-method-1": 70, "wager": 15}
BRIEF = {"wager": 4, "risus-method-1": 24}
scenario_called = cache(named_scenario)


def play(folder, steps, durable=True):
    """Pause whenever there is something to show. The box is switched off after the first game."""
    first, *others = steps
    for sitting in ([first], others):
        with Session(folder, scenario_called(sitting[0]), "1", durable) as session:
            for place, name in enumerate(sitting):
                if place:
                    session.start(scenario_called(name), "1")
                yield session
                for command in _opening(session):
                    session.do(command)
                    yield session
                yield from (session for _ in wander(session, steps[name]))


def _opening(session):
    """Steps that chance alone might leave out."""
    yield from (Draw(), Draw(), Draw()) if session.scenario.system.name == "risus" else ()
    for unit in session.game.roster.units[-3:]:
        yield from (He(), Blast(2), Wound(unit.name, 1, "normal"))


def standing(session):
    return session.number, session.journal.seq, session.game


def script(folder, steps):
    """Where the evening stands at each pause, and every game's results in the end."""
    moments, results = [], {}
    for session in play(folder, steps, durable=False):
        moments.append(standing(session))
        results[session.number] = outcomes(session.journal)
    return moments, results


def outcomes(reader):
    return [entry.outcome for entry in reader.entries()]


def loss(folder, shown, moments, results):
    """What a restart has lost of the first `shown` moments, if anything. It may have one more."""
    try:
        with Session(folder, durable=False) as session:
            if warning := session.take_warning():
                return warning
            if not shown:
                return None
            if standing(session) not in moments[shown - 1 : shown + 1]:
                return f"at {standing(session)[:2]}, not {moments[shown - 1][:2]}"
            number, seq, _ = standing(session)
            if outcomes(session.journal) != results[number][:seq]:
                return "the history changed"
            for earlier in range(1, number):
                with session.library.read(earlier) as reader:
                    if outcomes(reader) != results[earlier]:
                        return f"game {earlier} changed"
    except Refused as refusal:
        return str(refusal)
    return None


if __name__ == "__main__":
    journal.SYNCHRONOUS = sys.argv[2]
    for _ in play(Path(sys.argv[1]), STEPS):
        ctypes.CDLL(None).shim_mark()
