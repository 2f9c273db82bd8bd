"""A game's state cut into small parts, so that saving a command writes only what it changed.

A part is a path and a value, both JSON. A path's strings are fields and keys; its numbers are the
chunks of a long list, or the piles of a list of piles.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct, json

from tablebox_rules.game import Game, Outcome
from tablebox_rules.pile import Pile
from tablebox_rules.values import Command

_CHUNK = 24
_KEPT_WHOLE = (Outcome, Command)
_ABSENT: Any = object()

_Path = tuple[str | int, ...]


class Change(NamedTuple):
    """None stands for a part that is not there."""

    path: str
    old: str | None
    new: str | None


def text(value: object) -> str:
    return json.encode(value).decode()


def changes(old: Game | None, new: Game) -> Iterator[Change]:
    return _changes(old or _ABSENT, new, ())


def reversal(changed: Iterable[Change]) -> str:
    """What takes changes back: each path, followed by its old value if it had one."""
    return text([[Raw(path), Raw(old)] if old else [Raw(path)] for path, old, _ in changed])


def reverse(parts: dict[str, str], steps: str) -> None:
    for path, *old in json.decode(steps):
        if old:
            parts[text(path)] = text(old[0])
        else:
            parts.pop(text(path), None)


def assemble(parts: Iterable[tuple[str, str]]) -> Game:
    tree: dict[str | int, Any] = {}
    for path, value in parts:
        *branches, leaf = json.decode(path, type=_Path)
        node = tree
        for branch in branches:
            node = node.setdefault(branch, {})
        node[leaf] = _Leaf(json.decode(value))
    return msgspec.convert(_joined(tree), Game)


class _Leaf(NamedTuple):
    value: object


def _joined(node: _Leaf | dict[Any, Any]) -> Any:
    if isinstance(node, _Leaf):
        return node.value
    if any(isinstance(key, int) for key in node):
        chunks = (_joined(node[place]) for place in sorted(node))
        return [item for c in chunks for item in (c if isinstance(c, list) else [c])]
    return {key: _joined(branch) for key, branch in node.items()}


def _branches(value: Any) -> dict[Any, Any] | None:
    if isinstance(value, Struct) and not isinstance(value, _KEPT_WHOLE):
        fields, config = msgspec.structs.asdict(value), value.__struct_config__
        return {**fields, config.tag_field: config.tag} if config.tag_field else fields
    if isinstance(value, tuple) and value and isinstance(value[0], Pile):
        return dict(enumerate(value))
    if isinstance(value, tuple) and len(value) > _CHUNK:
        starts = range(0, len(value), _CHUNK)
        return {start // _CHUNK: value[start : start + _CHUNK] for start in starts}
    return value if isinstance(value, dict) and value else None


def _changes(old: Any, new: Any, path: _Path) -> Iterator[Change]:
    before, after = _branches(old), _branches(new)
    was = None if before or old is _ABSENT else text(old)
    now = None if after or new is _ABSENT else text(new)
    if was != now:
        yield Change(text(path), was, now)
    before, after = before or {}, after or {}
    for key, value in after.items():
        earlier = before.get(key, _ABSENT)
        if earlier is not value and earlier != value:
            yield from _changes(earlier, value, (*path, key))
    for key in before.keys() - after.keys():
        yield from _changes(before[key], _ABSENT, (*path, key))
