"""Finding things by the names that people type for them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TypeVar, cast

from tablebox_rules.values import MAX_UNITS, Refused

Choice = TypeVar("Choice", bound=str)

_LISTED = 12
# A hyphen separates words, but not where it is a number's sign: "Red -1" is not "Red 1".
_SEPARATORS = re.compile(r"(?:[\s_]|(?<=\w)-)+")
_ACCENTS = re.compile("[\u0300-\u036f]")


@lru_cache(maxsize=2 * MAX_UNITS)
def fold(name: str) -> str:
    """The form in which names are compared: without case, accents or fussy separators."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return _SEPARATORS.sub(" ", plain).strip()


def find(name: str, choices: Collection[Choice], what: str) -> Choice:
    """The choice that a name means, or a refusal with the nearest one."""
    if name in choices:
        return cast(Choice, name)
    by_folded = {fold(choice): choice for choice in choices}
    if fold(name) not in by_folded:
        raise unknown(name, choices, what)
    return by_folded[fold(name)]


def unknown(name: str, choices: Collection[str], what: str) -> Refused:
    """The refusal for a name that is none of the choices."""
    import difflib  # only a mistake needs it, so the box starts without

    wanted, by_folded = fold(name), {fold(choice): choice for choice in choices}
    message = f"Unknown {what} '{name[:80]}'."
    begun = [folded for folded in by_folded if folded.startswith(f"{wanted} ")]
    if near := begun or difflib.get_close_matches(wanted[:80], by_folded, n=1):
        message += f" Did you mean '{by_folded[near[0]]}'?"
    elif 0 < len(choices) <= _LISTED:
        message += f" Choose from: {', '.join(choices)}."
    return Refused(message)


def first_repeat(names: Iterable[str]) -> int | None:
    """The position of the first name that an earlier one already has."""
    met = set()
    for position, name in enumerate(map(fold, names)):
        if name in met:
            return position
        met.add(name)
    return None


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
