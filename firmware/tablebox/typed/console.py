"""One typed line in, one reply out."""

from typing import Any, NamedTuple

import msgspec

from tablebox import views
from tablebox.columns import aligned
from tablebox.session import Session
from tablebox.systems import face_of
from tablebox.typed import keeping, playing
from tablebox.typed.words import Verb, Words
from tablebox_rules.game import Outcome
from tablebox_rules.names import find
from tablebox_rules.values import Command, Noted, Refused

MAX_LINE = 1000


class Reply(NamedTuple):
    lines: list[str]
    """For a person."""
    data: dict[str, Any]
    """For a program."""


def reply_to(line: str, session: Session) -> Reply:
    try:
        answer = _answer(line, session)
    except Refused as refusal:
        return Reply([str(refusal)], {"error": str(refusal)})
    if isinstance(answer, Outcome):
        return reply_with(answer, session)
    return Reply(answer, {"lines": answer})


def reply_with(outcome: Outcome, session: Session) -> Reply:
    fact = views.fact_of(outcome, session)
    data = msgspec.to_builtins(outcome)
    data = data.pop("result") | data
    if isinstance(outcome.result, Noted):
        return Reply([str(fact)], data)
    number = f"#{outcome.number}" if outcome.number else ""
    seen = "(seen before)" * outcome.seen_before
    first = "  ".join(filter(None, (number, fact.short.upper(), fact.reason, seen)))
    return Reply([first, *(f"    {detail}" for detail in fact.details if detail)], data)


def verbs_of(session: Session) -> dict[str, Verb]:
    verbs = (*playing.VERBS, *face_of(session.scenario).verbs, *keeping.VERBS, _HELP)
    return {verb.word: verb for verb in verbs}


def _answer(line: str, session: Session) -> Outcome | list[str]:
    if len(line) > MAX_LINE:
        raise Refused(f"A line has at most {MAX_LINE} characters.")
    words, verbs = Words(line), verbs_of(session)
    answer = verbs[find(words.take(), verbs, "command")].read(session, words)
    words.end()
    if isinstance(answer, Command):
        return session.do(answer)
    return answer() if callable(answer) else answer


def _help(session: Session, words: Words) -> list[str]:
    return list(aligned([(verb.usage, verb.help) for verb in verbs_of(session).values()]))


_HELP = Verb("help", "This list. End with 'quit' or Ctrl-D", _help)
