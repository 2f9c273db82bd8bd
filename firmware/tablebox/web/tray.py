"""The cards and tags that lie beside the simulated box."""

import random
from collections.abc import Iterable

from msgspec import Struct

from tablebox.controls.box import Box
from tablebox.controls.teach import teachable
from tablebox.tags import Meaning
from tablebox_rules.playing_cards import PACK

_PRINTED = ("This game's cards", "Playing cards", "Units", "Weapons", "Action cards", "Players")
_BLANKS = 12


class Token(Struct, frozen=True):
    label: str
    tag: str


class Heap(Struct, frozen=True):
    title: str
    tokens: list[Token]
    face_down: bool = False


def tray(box: Box, protocol: str) -> list[Heap]:
    """Only a scanner reads printed codes, so any other reader gets the blank tags alone."""
    digits = 8 if protocol == "pn532" else 10
    blanks = [Token(f"Tag {n}", f"{0x7AB1E000 + n:0{digits}X}") for n in range(1, _BLANKS + 1)]
    if protocol != "lines":
        return [Heap("Blank tags", blanks)]
    sets = teachable(box)
    shuffled = (Meaning("card", card) for card in random.sample(PACK, len(PACK)))
    return [
        *(Heap(title, _printed(sets[title])) for title in _PRINTED if title in sets),
        Heap("Face down", _printed(shuffled), face_down=True),
        Heap("Blank tags", blanks),
    ]


def _printed(meanings: Iterable[Meaning]) -> list[Token]:
    return [Token(meaning.name, meaning.code) for meaning in dict.fromkeys(meanings)]
