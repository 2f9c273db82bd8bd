"""A game of 100,000 entries against one of 100: resume, press, undo and history."""

from collections import defaultdict
from contextlib import ExitStack
from statistics import median
from time import perf_counter

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox_rules.systems.base import Draw
from tests.bench.pressing import TimedTable, scratch

LENGTHS = (100, 100_000)
RUNS = 60


def played(folder, entries):
    with Session(folder, named_scenario("portable-damped"), "long", durable=False) as session:
        for _ in range(entries):
            session.do(Draw())
    Session(folder).close()
    return folder


def resume_ms(folder):
    start = perf_counter()
    with Session(folder):
        return (perf_counter() - start) * 1000


def run():
    """The wire's time is left out, since it would hide any growth. The two games take turns."""
    times = defaultdict(lambda: defaultdict(list))
    with scratch() as root, ExitStack() as stack:
        folders = {length: played(root / str(length), length) for length in LENGTHS}
        for _ in range(RUNS):
            for length, folder in folders.items():
                times["resume"][length].append(resume_ms(folder))
        tables = {n: stack.enter_context(TimedTable(folder)) for n, folder in folders.items()}
        for _ in range(RUNS):
            for length, table in tables.items():
                table.press("draw")
                samples = {"press": table.time_press("draw"), "undo": table.time_undo()}
                samples["history"] = table.time(lambda table=table: table.turn(1))
                table.press("back")
                for what, sample in samples.items():
                    times[what][length].append(sample.total - sample.wire)
    medians = {what: [median(by_length[n]) for n in LENGTHS] for what, by_length in times.items()}
    return {
        what: {
            "ratio": round(long / short, 2),
            "short_ms": round(short, 2),
            "long_ms": round(long, 2),
        }
        for what, (short, long) in medians.items()
    }
