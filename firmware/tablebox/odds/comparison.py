"""Several scenarios' answers, lined up question by question."""

from typing import NamedTuple

from tablebox_rules.odds.answers import Answer, Section, Spread

Columns = list[tuple[str, list[Section]]]
"""Each scenario's label and its odds."""
_MOST_LISTED = 13


class Question(NamedTuple):
    section: str
    answer: Answer
    """As the first scenario that has this question answers it."""
    rows: dict[str, list[Spread[int] | None]]
    """For each subject, a spread for each column."""


def line_up(columns: Columns) -> list[Question]:
    questions: dict[str, dict[str, Question]] = {}
    for place, (_, sections) in enumerate(columns):
        for section in sections:
            for answer in section.answers:
                question = questions.setdefault(section.title, {}).setdefault(
                    answer.key, Question(section.title, answer, {})
                )
                for subject, spread in answer.spreads.items():
                    question.rows.setdefault(subject, [None] * len(columns))[place] = spread
    return [_condensed(q) for section in questions.values() for q in section.values()]


def _condensed(question: Question) -> Question:
    """In a long list, subjects that fare alike share a row."""
    if len(question.rows) <= _MOST_LISTED:
        return question
    alike: dict[tuple[object, ...], list[str]] = {}
    for subject, spreads in question.rows.items():
        figures = tuple(spread and frozenset(spread.chances.items()) for spread in spreads)
        alike.setdefault(figures, []).append(subject)
    rows = {
        f"{first} and {len(rest)} more" if rest else first: question.rows[first]
        for first, *rest in alike.values()
    }
    return question._replace(rows=rows)
