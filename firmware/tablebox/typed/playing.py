"""The typed commands that play a game, in any system."""

from typing import Any, TypeVar

from msgspec.structs import replace

from tablebox import views
from tablebox.session import Session
from tablebox.typed.words import Verb, Words
from tablebox_rules.action.cards import RATINGS
from tablebox_rules.action.shots import MAX_SHIFT, Blast, Fire, He
from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.game import Outcome
from tablebox_rules.play import Back, Shuffle
from tablebox_rules.shooting import aimed_by
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import MAX_FIGURES, Command, Refused
from tablebox_rules.wounds import COLOURS, Contact, Heal, PutHit, Wound

Shot = TypeVar("Shot", He, Fire)
_MOST_HISTORY = 1000
_SIGNED = " A shift has a sign, as in +1."


def _draw(session: Session, words: Words) -> Command:
    return Draw(words.rest("a card") if words else None)


def _he(session: Session, words: Words) -> Command:
    last = session.game.last_he
    return _aimed(replace(last, shift=0), session, words) if words else last


def _fire(session: Session, words: Words) -> Command:
    last = session.game.last_fire
    return _aimed(Fire(rating=last.rating), session, words) if words else last


def _aimed(shot: Shot, session: Session, words: Words) -> Shot:
    """A unit fills the shot in; a weapon, rating or number then changes it, in any order."""
    scenario, roster = session.scenario, session.game.roster
    kinds: dict[str, str] = {
        **dict.fromkeys(roster.by_name if scenario.names_units else (), "unit"),
        **dict.fromkeys(scenario.armoury, "weapon"),
        **dict.fromkeys(map(str, RATINGS), "rating"),
        "cards": "cards",
    }
    given: dict[str, Any] = {}
    while words:
        key, value = _part_of_a_shot(words, kinds)
        if key in given:
            raise Refused(f"That gives the {key} twice.{_SIGNED * (key == 'figures')}")
        given[key] = value
    if "figures" in given and isinstance(shot, He):
        raise Refused(f"The figures come after the scatter, with 'blast'.{_SIGNED}")
    if unit := given.pop("unit", None):
        shot = aimed_by(shot, roster.by_name[unit], scenario)
    return replace(shot, **given)


def _part_of_a_shot(words: Words, kinds: dict[str, str]) -> tuple[str, object]:
    signed = not words.next.isdecimal()
    if (number := words.number(kinds)) is None:
        name = words.name(kinds, "weapon, rating or unit")
        return kinds[name], _real_cards(words) if kinds[name] == "cards" else name
    if signed:
        return "shift", _within(number, -MAX_SHIFT, MAX_SHIFT, "A shift")
    return "figures", _within(number, 1, MAX_FIGURES, "A target group")


def _blast(session: Session, words: Words) -> Command:
    if (figures := words.number()) is None:
        raise Refused("Say how many figures are in the ring, such as 'blast 4'.")
    cards = _real_cards(words) if words.maybe(["cards"]) else ()
    return Blast(_within(figures, 0, MAX_FIGURES, "The number of figures"), cards=cards)


def _real_cards(words: Words) -> tuple[int, ...]:
    if not (numbers := tuple(iter(words.number, None))):
        raise Refused("Give the action cards' numbers after 'cards'.")
    return numbers


def _within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refused(f"{what} goes from {least} to {most}.")
    return number


def _lose(session: Session, words: Words) -> Command:
    acted = words.last_of({"acted": True, "waiting": False})
    return Lose(words.rest("a side or unit"), acted)


def _reinforce(session: Session, words: Words) -> Command:
    roster = session.game.roster
    name = words.name([*roster.side_names, *roster.by_name], "side or unit")
    return Reinforce(name, words.rest("the unit") if words else None)


def _model(session: Session, words: Words) -> tuple[str, int]:
    unit, number = _unit_and_number(session, words)
    return unit, number or 1


def _unit_and_number(session: Session, words: Words) -> tuple[str, int | None]:
    units = session.game.roster.by_name
    unit, number = words.name(units, "unit"), words.number(units)
    return unit, number if number is None else _within(number, 1, MAX_FIGURES, "A model's number")


def _wound(session: Session, words: Words) -> Command:
    model = _model(session, words)
    causes = {name: weapon.damage for name, weapon in session.scenario.armoury.items()}
    causes |= {word: damage for damage, ring in COLOURS.items() for word in (damage, ring)}
    return Wound(*model, causes[words.name(causes, "damage or weapon")] if words else "normal")


def _heal(session: Session, words: Words) -> Command:
    model = _model(session, words)
    rings = {word: ring for damage, ring in COLOURS.items() for word in (ring, damage)}
    return Heal(*model, rings[words.name(rings, "ring")] if words else None)


def _undo(session: Session) -> list[str]:
    undone = views.undone(session.undo(), session)
    return [undone, f"Now: {views.fact_of(_status(session), session)}"]


def _status(session: Session) -> Outcome:
    return session.game.in_force


def _history(session: Session, words: Words) -> list[str]:
    count = words.number()
    count = views.RECENT if count is None else _within(count, 1, _MOST_HISTORY, "The history")
    return views.history(session, count)[::-1]


VERBS = (
    Verb("draw [CARD]", "Who acts next; or play a real card: draw red 6", _draw),
    Verb("he [UNIT] [WEAPON] [RATING] [+SHIFT]", "Scatter a round: he mortar veteran", _he),
    Verb("blast FIGURES", "The fate of each figure in the ring", _blast),
    Verb("fire [UNIT] [RATING] [FIGURES] [+SHIFT]", "Direct fire: fire veteran 5", _fire),
    Verb("back", "Return to the activation, or cancel a blast", lambda *_: Back()),
    Verb("undo", "Take back the last command", lambda session, _: lambda: _undo(session)),
    Verb("shuffle", "Shuffle what is left of every deck", lambda *_: Shuffle()),
    Verb("status", "The result now in force", lambda session, _: lambda: _status(session)),
    Verb("lose SIDE|UNIT [acted]", "Take a unit off the table", _lose),
    Verb("reinforce UNIT|SIDE [NAME]", "Bring on a reserve, or a new unit", _reinforce),
    Verb("hit UNIT [MODEL]", "Put the next hit on", lambda s, w: PutHit(*_unit_and_number(s, w))),
    Verb("wound UNIT [MODEL] [DAMAGE|WEAPON]", "Put a ring on a model", _wound),
    Verb("heal UNIT [MODEL] [RING]", "Take a ring off", _heal),
    Verb(
        "contact UNIT [MODEL] UNIT [MODEL]",
        "Two models touch bases",
        lambda session, words: Contact(*_model(session, words), *_model(session, words)),
    ),
    Verb("units", "The roster and its wounds", lambda session, _: views.units(session)),
    Verb("history [COUNT]", "The latest results", _history),
    Verb("odds", "The chances for the next draw", lambda session, _: views.odds(session)),
    Verb("luck", "What came up, against what was due", lambda session, _: views.luck(session)),
)
