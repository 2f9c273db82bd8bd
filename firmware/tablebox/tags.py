"""What each tag means: taught once and saved, or spelt out by a printed code."""

import re
from pathlib import Path
from typing import Literal, Self, get_args

from tablebox.storage.disk import read_document, write_document
from tablebox_hardware.devices import Button
from tablebox_rules.names import find
from tablebox_rules.values import MAX_NAME, Name, Refused, Value

VERSION = 1
MAX_TAGS = 10_000
CODE_PREFIX = "TB:"

Kind = Literal["card", "action", "unit", "weapon", "player", "scenario", "button"]
KINDS: tuple[Kind, ...] = get_args(Kind)
TAG_BUTTONS = (Button.DRAW, Button.HE, Button.FIRE, Button.BACK, Button.OK, "undo")
_SPACED_HEX = re.compile(r"[0-9a-f]{2}([ :-]?[0-9a-f]{2}){3,9}", re.IGNORECASE)


class Meaning(Value, frozen=True):
    kind: Kind
    name: Name
    """An action card's is its number."""

    @classmethod
    def of(cls, kind: str, name: str) -> Self:
        kind = find(kind, KINDS, "kind of tag")
        if not 0 < len(name := name.strip()) <= MAX_NAME:
            raise Refused(f"A tag's name is 1 to {MAX_NAME} characters long.")
        if kind == "button":
            name = str(find(name, TAG_BUTTONS, "button"))
        if kind == "action" and not name.isdecimal():
            raise Refused(f"An action card goes by its number, not '{name}'.")
        return cls(kind, name)

    @property
    def code(self) -> str:
        """The text of a printed code that needs no teaching."""
        return f"{CODE_PREFIX}{self.kind}:{self.name}"

    def __str__(self) -> str:
        return f"{self.kind} {self.name}"


class _Bindings(Value, frozen=True):
    version: int
    tags: dict[str, Meaning]


def as_read(tag: str) -> str:
    """A tag that someone typed, as a reader would give it: "fb 0e e2 0b" is FB0EE20B."""
    return re.sub("[ :-]", "", tag).upper() if _SPACED_HEX.fullmatch(tag) else tag


class Tags:
    """The file is looked at on every use, so it can be changed while the box runs."""

    def __init__(self, state: Path) -> None:
        self._path = state / "tags.json"
        self._bound: dict[str, Meaning] = {}
        self._read_at: tuple[int, ...] | None = None

    def bound(self) -> dict[str, Meaning]:
        stat = self._path.stat() if self._path.exists() else None
        if (stamp := stat and (stat.st_ino, stat.st_mtime_ns, stat.st_size)) != self._read_at:
            saved = read_document(self._path, _Bindings, VERSION)
            self._bound, self._read_at = saved.tags if saved else {}, stamp
        return self._bound

    def meaning(self, tag: str) -> Meaning | None:
        if tag.upper().startswith(CODE_PREFIX):
            kind, _, name = tag[len(CODE_PREFIX) :].partition(":")
            return Meaning.of(kind, name)
        return self.bound().get(tag)

    def teach(self, lessons: dict[str, Meaning]) -> None:
        if any(tag.upper().startswith(CODE_PREFIX) for tag in lessons):
            raise Refused("A printed code names its own meaning, and cannot be taught another.")
        self._save({**self.bound(), **lessons})

    def forget(self, tag: str) -> None:
        if tag not in self.bound():
            raise Refused(f"The tag {tag} has not been taught.")
        self._save({other: meaning for other, meaning in self.bound().items() if other != tag})

    def _save(self, bound: dict[str, Meaning]) -> None:
        if len(bound) > MAX_TAGS:
            raise Refused(f"The box can know at most {MAX_TAGS} tags.")
        write_document(self._path, _Bindings(VERSION, bound))
