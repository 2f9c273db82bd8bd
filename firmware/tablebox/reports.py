"""A saved game written out: as a battle report to read, or as rows for a spreadsheet."""

from collections.abc import Iterator

from tablebox.facts import Ruler, fact
from tablebox.storage.library import Library
from tablebox.storage.saved_game import Entry, JournalReader
from tablebox.views import told
from tablebox_rules.action.cards import Measure
from tablebox_rules.names import counted

COLUMNS = (
    "entry",
    "turn",
    "number",
    "kind",
    "side",
    "result",
    "figure",
    "details",
    "seen before",
    "undone",
    "undoes entry",
)


def game_list(library: Library) -> list[str]:
    return [
        f"{number:3}  {game.started:16}  {game.title} ({counted(game.entries, 'entry', 'entries')})"
        for number, game in library.summaries()
    ]


def battle_report(journal: JournalReader, measure: Measure) -> Iterator[str]:
    scenario, summary = journal.read_scenario(), journal.summary()
    ruler = Ruler(scenario.rings, measure)
    yield scenario.title
    sides = " against ".join(side.name for side in scenario.sides)
    yield f"{sides}; {summary.system} system; started {summary.started}"
    turn = None
    for entry in _notable(journal):
        if entry.undoes:
            yield f"{entry.seq:5}  Undo of entry {entry.undoes}"
            continue
        if entry.outcome.turn != turn:
            turn = entry.outcome.turn
            yield from ("", f"Turn {turn}")
        yield f"{entry.seq:5}  {told(entry, ruler)}"


def spreadsheet_rows(journal: JournalReader, measure: Measure) -> Iterator[tuple[object, ...]]:
    ruler = Ruler(journal.read_scenario().rings, measure)
    yield COLUMNS
    for entry in _notable(journal):
        outcome = entry.outcome
        said = fact(outcome.result, ruler)
        yield (
            entry.seq,
            outcome.turn,
            outcome.number,
            "undo" if entry.undoes else outcome.result.__struct_config__.tag,
            said.side,
            said.headline,
            int(said.figure) if said.figure.lstrip("+-").isdecimal() else said.figure,
            said.why,
            "yes" * outcome.seen_before,
            "yes" * entry.undone,
            entry.undoes,
        )


def _notable(journal: JournalReader) -> Iterator[Entry]:
    return (entry for entry in journal.entries() if not entry.quiet)
