"""Reading a typed line, in which names may have spaces and need no quotes."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeVar

from tablebox.session import Session
from tablebox_rules.game import Outcome
from tablebox_rules.names import find, fold
from tablebox_rules.values import Command, Refused

Choice = TypeVar("Choice", bound=str)
Meant = TypeVar("Meant")

_NUMBER = re.compile(r"[+-]?\d{1,9}")
_LONGEST_NAME = 30


class Words:
    def __init__(self, line: str) -> None:
        self._words = [word.strip('"') for word in line.replace("−", "-").split()]

    def __bool__(self) -> bool:
        return bool(self._words)

    @property
    def next(self) -> str:
        return self._words[0] if self._words else ""

    def take(self) -> str:
        return self._words.pop(0)

    def peek(self, choices: Collection[Choice]) -> tuple[Choice, int] | None:
        """The longest choice that the next words spell, if they spell one, and in how many."""
        by_folded = {fold(choice): choice for choice in choices} if self._words else {}
        for length in range(min(len(self._words), _LONGEST_NAME), 0, -1):
            if choice := by_folded.get(fold(" ".join(self._words[:length]))):
                return choice, length
        return None

    def maybe(self, choices: Collection[Choice]) -> Choice | None:
        choice, length = self.peek(choices) or (None, 0)
        del self._words[:length]
        return choice

    def name(self, choices: Collection[Choice], what: str) -> Choice:
        if choice := self.maybe(choices):
            return choice
        if not self._words:
            raise Refused(f"Name the {what}.")
        return find(self.take(), choices, what)

    def number(self, names: Collection[str] = ()) -> int | None:
        """The next word, if it is a number and does not begin a name such as "1 Section"."""
        if not _NUMBER.fullmatch(self.next) or self.peek(names):
            return None
        return int(self.take())

    def last_of(self, meanings: Mapping[str, Meant]) -> Meant | None:
        if len(self._words) > 1 and self._words[-1].lower() in meanings:
            return meanings[self._words.pop().lower()]
        return None

    def rest(self, what: str) -> str:
        if not self._words:
            raise Refused(f"Name {what}.")
        words, self._words = self._words, []
        return " ".join(words)

    def end(self) -> None:
        if self._words:
            raise Refused(f"'{' '.join(self._words)[:60]}' was not expected here. Try 'help'.")


Answer = Command | Callable[[], "Outcome | list[str]"] | list[str]
"""A command to play, something else to do once the line is known to be sound, or lines to show."""


class Verb(NamedTuple):
    usage: str
    help: str
    read: Callable[[Session, Words], Answer]

    @property
    def word(self) -> str:
        return self.usage.partition(" ")[0]
