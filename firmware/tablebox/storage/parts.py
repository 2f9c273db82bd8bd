"""A game's state cut into small parts, so that saving a command writes only what it changed.

A part is a path and a value, both JSON. A path's strings are fields and keys; its numbers are the
chunks of a long list, or the piles of a list of piles. The order of a dict's keys is not kept.
"""

import zlib
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct, json

from tablebox_rules.game import Game, Outcome
from tablebox_rules.pile import Pile
from tablebox_rules.values import Command

_CHUNK = 24
_KEPT_WHOLE = (Outcome, Command)
_ABSENT: Any = object()

_Path = tuple[str | int, ...]
_StoredPath = Annotated[_Path, Meta(min_length=1)]
_STEPS = json.Decoder(list[Annotated[list[Raw], Meta(min_length=1, max_length=2)]])


class Change(NamedTuple):
    """None stands for a part that is not there."""

    path: str
    old: str | None
    new: str | None


def text(value: object) -> str:
    return json.encode(value).decode()


def changes(old: Game | None, new: Game) -> Iterator[Change]:
    return _changes(old or _ABSENT, new, ())


def reversal(changed: Iterable[Change], outcome: str) -> bytes:
    """What takes changes back: each path, followed by its old value if it had one.

    Most of it is the outcome before this one, so this one is the compressor's dictionary.
    """
    steps = [[Raw(path), Raw(old)] if old else [Raw(path)] for path, old, _ in changed]
    packer = zlib.compressobj(wbits=12, memLevel=4, zdict=outcome.encode())  # quick to set up
    return packer.compress(json.encode(steps)) + packer.flush()


def reverse(parts: dict[str, str], steps: bytes, outcome: str) -> None:
    for path, *old in _STEPS.decode(zlib.decompressobj(zdict=outcome.encode()).decompress(steps)):
        if old:
            parts[text(path)] = text(old[0])
        else:
            parts.pop(text(path), None)


def assemble(parts: Iterable[tuple[str, str]]) -> Game:
    tree: dict[str | int, Any] = {}
    for path, value in parts:
        *branches, leaf = json.decode(path, type=_StoredPath)
        node = tree
        for branch in branches:
            node = node.setdefault(branch, {})
            if isinstance(node, _Leaf):
                raise msgspec.ValidationError(f"{path} is inside another part")
        node[leaf] = _Leaf(json.decode(value))
    return msgspec.convert(_joined(tree), Game)


class _Leaf(NamedTuple):
    value: object


def _joined(node: _Leaf | dict[Any, Any]) -> Any:
    if isinstance(node, _Leaf):
        return node.value
    if node and node.keys() == set(range(len(node))):
        chunks = (_joined(node[place]) for place in range(len(node)))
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
