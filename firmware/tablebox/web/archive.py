"""A backup of every game, as a zip file. It holds no seed, no hand and no command."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import msgspec

from tablebox.facts import Ruler, fact
from tablebox.session import new_seed
from tablebox.storage.library import Library
from tablebox.storage.saved_game import Entry, journal_file
from tablebox.views import told
from tablebox_rules.action.shots import Fire
from tablebox_rules.game import Game, new_game
from tablebox_rules.play import concealed, dealt_anew, offers, play
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused, Value

VERSION = 1
MAX_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_GAME_BYTES = 30_000_000
MAX_GAMES = 5000
_CONTENTS = "tablebox-backup.json"


class Contents(msgspec.Struct):
    version: int
    games: Annotated[list[str], msgspec.Meta(max_length=MAX_GAMES)] = []
    unreadable: list[int] = []
    """The games that were too damaged to copy."""


class SavedGame(Value, frozen=True):
    started: Annotated[str, msgspec.Meta(pattern=r"^\d{4}-\d\d-\d\d \d\d:\d\d$")]
    scenario: Scenario
    game: Game
    entries: list[Entry]


def backup(library: Library) -> bytes:
    contents, out = Contents(VERSION), io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in library.numbers():
            try:
                saved = _saved(library, number)
            except Refused:
                contents.unreadable.append(number)
                continue
            contents.games.append(name := f"games/{number}.json")
            archive.writestr(name, msgspec.json.encode(saved))
        archive.writestr(_CONTENTS, msgspec.json.encode(contents))
    return out.getvalue()


def journals_to_restore(library: Library, data: bytes) -> tuple[list[bytes], int]:
    """A new journal for each game that the box lacks, and how many it already has."""
    here: dict[str, list[int]] = defaultdict(list)
    for number, summary in library.summaries():
        here[summary.started].append(number)
    journals, known = [], 0
    for saved in _unpacked(data):
        if any(_includes(library, number, saved) for number in here[saved.started]):
            known += 1
        else:
            journals.append(_journal(saved))
    return journals, known


def _saved(library: Library, number: int) -> SavedGame:
    with library.read(number) as journal:
        scenario = journal.read_scenario()
        while True:  # a press may come between the reads
            summary, game = journal.summary(), journal.read_game()
            if journal.summary() == summary:
                break
        entries = [Entry(e.seq, e.outcome, e.undoes) for e in journal.entries()]
    game = concealed(scenario, game)
    return SavedGame(summary.started, scenario, game, entries[: summary.entries])


def _includes(library: Library, number: int, saved: SavedGame) -> bool:
    """Whether a game on the box is this one, or this one played further."""
    with suppress(Refused):
        own = _saved(library, number)
        return own.scenario == saved.scenario and own.entries[: len(saved.entries)] == saved.entries
    return False


def _unpacked(data: bytes) -> Iterator[SavedGame]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            contents = msgspec.json.decode(_member(archive, _CONTENTS), type=Contents)
            if contents.version > VERSION:
                raise Refused("That backup is from a newer Tablebox. Upgrade to restore it.")
            names = dict.fromkeys(contents.games)
            if sum(archive.getinfo(name).file_size for name in names) > MAX_UNPACKED_BYTES:
                raise Refused(f"A backup may unpack to {MAX_UNPACKED_BYTES // 10**6} MB at most.")
            for name in names:
                yield msgspec.json.decode(_member(archive, name), type=SavedGame)
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, RuntimeError, EOFError):
        raise Refused("That is not a Tablebox backup, or it is damaged.") from None


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > MAX_GAME_BYTES:
        raise Refused(f"A game in a backup may be {MAX_GAME_BYTES // 10**6} MB at most.")
    with archive.open(name) as member:
        return member.read(MAX_GAME_BYTES)


def _journal(saved: SavedGame) -> bytes:
    scenario, seed = saved.scenario, new_seed()
    try:
        game = dealt_anew(scenario, saved.game, seed)
        _rehearse(saved, game)
    except Exception:  # an edited file can break the rules in any way
        raise Refused(f"'{scenario.title}' in that backup is damaged.") from None
    return journal_file(scenario, game, seed, saved.started, saved.entries)


def _rehearse(saved: SavedGame, game: Game) -> None:
    """Fail now, if this game could not be shown or played."""
    scenario, fresh = saved.scenario, new_game(saved.scenario)
    ruler, sides = Ruler(scenario.rings, "inches"), (None, *fresh.roster.side_names)
    outcomes = (game.current, game.in_force)
    if not (
        type(game.activation) is type(fresh.activation)
        and game.roster.sides == fresh.roster.sides
        and set(game.roster.chains) == set(fresh.roster.side_names)
        and all(fact(outcome.result, ruler).side in sides for outcome in outcomes)
        and all(told(entry, ruler) for entry in saved.entries)
        and all(entry.seq == seq for seq, entry in enumerate(saved.entries, start=1))
    ):
        raise ValueError
    offers(scenario, game)
    for command in (Draw(), Fire()):
        with suppress(Refused):
            play(scenario, game, command, new_seed())
