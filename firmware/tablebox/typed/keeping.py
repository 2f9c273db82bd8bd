"""The typed commands for what the box's set-up menus do."""

from collections.abc import Sequence

from tablebox.fields import Field
from tablebox.files.scenarios import find_scenario, scenario_names
from tablebox.reports import game_list
from tablebox.session import Session
from tablebox.setup import Draft, preference_fields
from tablebox.typed.words import Answer, Verb, Words
from tablebox_rules.game import Outcome
from tablebox_rules.names import find
from tablebox_rules.values import Refused


def _new(session: Session, words: Words) -> Answer:
    """Bare values go to each side in turn; any field can be set as name=value."""
    scenario = session.scenario
    name = words.maybe(scenario_names(session.scenario_folder))
    if name or (words.next and "=" not in words.next and not words.next[0].isdecimal()):
        scenario = find_scenario(name or words.take(), session.scenario_folder)
    draft = Draft(scenario)
    bare: list[str] = []
    named = set()
    while words:
        key, equals, value = words.take().rpartition("=")
        if equals:
            field = _field(key, draft.fields()[1:])
            field.enter(value)
            named.add(field.label)
        else:
            bare += filter(None, value.split(","))
    fields = list(draft.side_fields())
    firsts = fields[:: len(fields) // len(draft.scenario.sides) or 1]
    if len(bare) > len(firsts):
        raise Refused(f"'{bare[len(firsts)]}' was not expected. Set an option as name=value.")
    for field, value in zip(firsts, bare, strict=False):
        if field.label in named:
            raise Refused(f"That gives {field.label} twice.")
        field.enter(value)

    def start() -> Outcome:
        session.start(draft.scenario)
        return session.game.in_force

    return start


def _field(name: str, fields: Sequence[Field]) -> Field:
    by_name = {field.label.lower().replace(" ", "-"): field for field in fields}
    return by_name[find(name, by_name, "setting")]


def _resume(session: Session, words: Words) -> Answer:
    if (number := words.number()) is None:
        raise Refused("Give the game's number. 'games' lists them.")

    def resume() -> Outcome:
        session.resume(number)
        return session.game.in_force

    return resume


def _set(session: Session, words: Words) -> Answer:
    def listed() -> list[str]:
        return [f"{field.label.lower()} {field.shown}" for field in preference_fields(session)]

    if not words:
        return listed()
    field, value = _field(words.take(), preference_fields(session)), words.rest("its value")

    def change() -> list[str]:
        field.enter(value)
        return listed()

    return change


def _lock(session: Session, code: str | None) -> Answer:
    if code is not None and not (len(code) == 3 and code.isascii() and code.isdecimal()):
        raise Refused("A code is three digits.")

    def change() -> list[str]:
        session.prefer(lock=code)
        return [f"Set-up on the box is {'locked' if code else 'open'}."]

    return change


VERBS = (
    Verb("new [SCENARIO] [VALUES]", "Start a game: new portable 9 7 runs=damped", _new),
    Verb(
        "scenarios",
        "What 'new' can start",
        lambda session, _: scenario_names(session.scenario_folder),
    ),
    Verb("games", "The saved games", lambda session, _: game_list(session.library)),
    Verb("resume NUMBER", "Go back to one of them", _resume),
    Verb("set [NAME VALUE]", "Brightness, sound, and measure (inches or cm)", _set),
    Verb("lock CODE", "Lock the box's set-up", lambda s, words: _lock(s, words.rest("a code"))),
    Verb("unlock", "Open it again", lambda session, _: _lock(session, None)),
)
