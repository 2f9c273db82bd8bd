"""Turning what a person wrote into typed values: lenient about spelling, exact about meaning.

msgspec describes the types. Its own converter is not used here because it stops at "Damped", and
cannot name the nearest valid word or a spreadsheet's row.
"""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any, TypeVar, cast
from unicodedata import category, normalize

from msgspec import inspect

from tablebox.files.text import BadFile
from tablebox_rules.names import find, fold
from tablebox_rules.values import Refused

Shape = TypeVar("Shape")
Rows = Iterable[tuple[str, Any]]
"""The items of a list, each after the place where it was written."""

# A spreadsheet saves TRUE and FALSE in its own language.
_YES = (
    "yes",
    "y",
    "true",
    "1",
    "x",
    "on",
    "hit",
    "wahr",
    "vrai",
    "ja",
    "oui",
    "si",
    "verdadero",
    "vero",
)
_NO = ("no", "n", "false", "0", "off", "miss", "falsch", "faux", "nein", "non", "falso")
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
_DECIMAL = re.compile(r"\d{1,9}(?:[.,]\d{1,2})?")

type_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class Shaper:
    """`open_sheet` reads the spreadsheet that a file names in place of a list of tables."""

    def __init__(self, open_sheet: Callable[[str, Collection[str]], Rows] | None = None) -> None:
        self._open_sheet = open_sheet
        self.places: dict[str, list[str]] = {}
        """Where each item of each list stood, for faults that are found later."""

    def shape(self, written: Any, shape: type[Shape], place: str) -> Shape:
        return cast(Shape, self._value(written, type_of(shape), place, key=""))

    def _value(self, written: Any, kind: inspect.Type, place: str, key: str) -> Any:
        try:
            match kind:
                case inspect.StructType():
                    return self._struct(written, kind, place)
                case inspect.UnionType(types=(inspect.StructType(), *_)):
                    return self._struct(written, _tagged(written, kind), place)
                case inspect.VarTupleType():
                    return self._list(written, kind, place, key)
            return _scalar(written, kind)
        except BadFile:
            raise
        except (Refused, ValueError) as fault:
            raise BadFile(place, str(fault)) from None

    def _struct(self, written: Any, kind: inspect.StructType, place: str) -> Any:
        fields = {field.name: field for field in kind.fields}
        values = {}
        for spelling, value in _table(written).items():
            key = find(spelling, [*fields, *filter(None, [kind.tag_field])], "key")
            if key in values:
                raise Refused(f"'{key}' is given twice.")
            if key in fields:
                values[key] = self._value(value, fields[key].type, f"{place}, {key}", key)
        for field in kind.fields:
            if field.required and field.name not in values:
                raise Refused(f"'{field.name}' is missing.")
        return kind.cls(**values)

    def _list(self, written: Any, kind: inspect.VarTupleType, place: str, key: str) -> Any:
        items: list[Any] = []
        places = []
        for item_place, item in self._rows(written, kind.item_type, place):
            if len(items) == kind.max_length:
                raise Refused(f"There may be at most {kind.max_length}.")
            items.append(self._value(item, kind.item_type, item_place, key))
            places.append(item_place)
        if len(items) < (kind.min_length or 0):
            raise Refused(f"There must be at least {kind.min_length}, not {len(items)}.")
        if isinstance(kind.item_type, inspect.StructType):
            self.places[key] = places
        return tuple(items)

    def _rows(self, written: Any, item: inspect.Type, place: str) -> Rows:
        if isinstance(item, inspect.StructType):
            if isinstance(written, str) and self._open_sheet:
                return self._open_sheet(written, [field.name for field in item.fields])
        elif isinstance(written, str):
            written = [part for part in re.split("[,;|\n]", written) if part.strip()]
        if not isinstance(written, list):
            raise Refused("This must be a list. For a list of tables, write [[double brackets]].")
        return ((f"{place} {number}", item) for number, item in enumerate(written, start=1))


def _table(written: Any) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise Refused("This must be a table, under a [heading] of its own.")
    return written


def _tagged(written: Any, union: inspect.UnionType) -> inspect.StructType:
    kinds = {str(kind.tag): kind for kind in union.types if isinstance(kind, inspect.StructType)}
    tag_field = str(next(iter(kinds.values())).tag_field)
    table = {fold(key): value for key, value in _table(written).items()}
    if tag_field not in table:
        raise Refused(f"'{tag_field}' is missing. Choose from: {', '.join(kinds)}.")
    return kinds[find(str(table[tag_field]), kinds, tag_field)]


def _scalar(written: Any, kind: inspect.Type) -> Any:
    if isinstance(written, dict | list):
        raise Refused("This must be a single value.")
    if written is None and isinstance(kind, inspect.UnionType) and kind.includes_none:
        return None
    text = " ".join(str(written).split())
    match kind:
        case inspect.UnionType():
            return _either(text, kind)
        case inspect.LiteralType():
            choices = {str(choice): choice for choice in kind.values}
            whole = _WHOLE_NUMBER.fullmatch(text)
            return choices[find(whole[1] if whole else text, choices, "value")]
        case inspect.BoolType():
            if fold(text) not in _YES + _NO:
                raise Refused(f"'{text[:40]}' must be true or false (yes or no).")
            return fold(text) in _YES
        case inspect.IntType() | inspect.FloatType():
            return _number(text, kind)
    return _text(text, cast(inspect.StrType, kind))


def _either(text: str, union: inspect.UnionType) -> Any:
    """A word or a number, where either will do."""
    kinds = [kind for kind in union.types if not isinstance(kind, inspect.NoneType)]
    numeric = bool(_WHOLE_NUMBER.fullmatch(text))
    return _scalar(text, max(kinds, key=lambda kind: isinstance(kind, inspect.IntType) == numeric))


def _number(text: str, kind: inspect.IntType | inspect.FloatType) -> float:
    if isinstance(kind, inspect.FloatType):
        number = float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else 0
        if not (kind.gt or 0) < number <= (kind.le or number):
            raise Refused(f"'{text[:40]}' must be a number up to {kind.le}, to two places at most.")
        return number
    least, most = cast(tuple[int, int], (kind.ge, kind.le))
    whole = _WHOLE_NUMBER.fullmatch(text.replace("−", "-"))
    if not whole or not least <= int(whole[1]) <= most:
        raise Refused(f"'{text[:40]}' must be a whole number from {least} to {most}.")
    return int(whole[1])


def _text(text: str, kind: inspect.StrType) -> str:
    text = normalize("NFC", text)
    if len(text) < (kind.min_length or 0):
        raise Refused("This must not be empty.")
    if len(text) > (kind.max_length or len(text)):
        raise Refused(f"This is longer than {kind.max_length} characters.")
    if "Cc" in map(category, text):
        raise Refused("This holds a control character.")
    return text
