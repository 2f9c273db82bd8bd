"""A disk that is told what shim.c recorded, and says what a power cut might leave on it."""

import struct
from pathlib import Path
from typing import NamedTuple

SECTOR = 512
_EVENT = struct.Struct("4q")


class Event(NamedTuple):
    kind: str
    path: Path
    offset: int
    data: bytes


def events(trace):
    at = 0
    while at < len(trace):
        kind, offset, path_length, data_length = _EVENT.unpack_from(trace, at)
        data_at = at + _EVENT.size + path_length
        path, at = Path(trace[at + _EVENT.size : data_at].decode()), data_at + data_length
        yield Event(chr(kind), path, offset, trace[data_at:at])


class File:
    def __init__(self):
        self.synced, self.pending = bytearray(), []

    def sync(self):
        for event in self.pending:
            _apply(self.synced, event)
        self.pending = []

    def after_a_cut(self, rng):
        """Any of the sectors that were not synced may have got there, the last only in part."""
        data, luck = self.synced.copy(), rng.choice((0, 0.5, 0.9, 1))
        for event in self.pending:
            if event.kind == "T" and rng.random() < luck:
                _apply(data, event)
            for start in range(-(event.offset % SECTOR), len(event.data), SECTOR):
                piece = event.data[max(start, 0) : start + SECTOR]
                if rng.random() < luck:
                    torn = event is self.pending[-1] and rng.random() < 0.2
                    piece = piece[: rng.randrange(len(piece))] if torn else piece
                    _apply(data, Event("W", event.path, event.offset + max(start, 0), piece))
        return data


class Disk:
    """A new name, a rename or a removal is not safe until its folder has been synced."""

    def __init__(self, root):
        self.root, self.names, self.synced_names = root, {}, {}

    def take(self, event):
        path = event.path
        if not path.is_relative_to(self.root) or path.name.endswith("-shm"):
            return
        if event.kind in "WT":
            self.names.setdefault(path, File()).pending.append(event)
        elif event.kind == "N":
            self.names[Path(event.data.decode())] = self.names.pop(path)
        elif event.kind == "U":
            self.names.pop(path, None)
        elif path in self.names:
            self.names[path].sync()
        else:
            elsewhere = {p: file for p, file in self.synced_names.items() if p.parent != path}
            self.synced_names = elsewhere | {
                p: f for p, f in self.names.items() if p.parent == path
            }

    def cut(self, rng, folder):
        for path in sorted(self.names.keys() | self.synced_names.keys()):
            if file := rng.choice((self.names, self.synced_names)).get(path):
                copy = folder / path.relative_to(self.root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.after_a_cut(rng))


def _apply(data, event):
    data.extend(bytes(max(0, event.offset - len(data))))
    end = None if event.kind == "T" else event.offset + len(event.data)
    data[event.offset : end] = event.data
