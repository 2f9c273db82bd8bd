"""What the box costs to keep running: memory, idle work, and journal space."""

import json
import os
import sys
import time
from pathlib import Path

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox_rules.systems.base import Draw
from tests.bench import armies
from tests.bench.pressing import scratch
from tests.bench.start import box, python

IDLE_SECONDS = 20
DRAWS = 2000
# In a process of its own, which imports nothing for the benchmark's sake.
PRESSING = """
import json, sys
from pathlib import Path
from tests.table import Table

def mebibytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) / 256

with Table(Path(sys.argv[1]), durable=True) as table:
    table.session.scenario_folder = Path("docs/examples")
    for label in ("Odds for next draw", "Scenarios", "New game"):
        table.menu(label)
        table.press("draw")
    marks = {}
    for press in range(1, 100_001):
        table.press("draw")
        if press in (1000, 10_000, 100_000):
            marks[press] = round(mebibytes(), 1)
print(json.dumps(marks), flush=True)
"""


def activity(pid):
    """Nanoseconds on a core, and calls that wrote anything."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    running = sum(int((task / "schedstat").read_text().split()[0]) for task in tasks)
    counters = dict(line.split(": ") for line in Path(f"/proc/{pid}/io").read_text().splitlines())
    return running, int(counters["syscw"])


def idle():
    with scratch() as folder:
        Session(folder).close()
        with box(folder) as process:
            while process.stdout.readline().strip() != b"buttons":
                assert process.poll() is None
            time.sleep(2)
            before = activity(process.pid)
            time.sleep(IDLE_SECONDS)
            running, writes = (b - a for a, b in zip(before, activity(process.pid), strict=True))
            pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return {
        "percent_of_a_core": round(running / 1e7 / IDLE_SECONDS, 4),
        "writes_to_disk_or_display": writes,
        "resident_mib": round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1),
    }


def memory_by_presses():
    with scratch() as folder, python("-c", PRESSING, str(folder)) as process:
        return json.loads(process.stdout.readline())


def bytes_per_draw(scenario):
    with scratch() as folder:
        with Session(folder, scenario, "size", durable=False) as session:
            path = session.journal.path
            before = path.stat().st_size
            for _ in range(DRAWS):
                session.do(Draw())
        return round((path.stat().st_size - before) / DRAWS)


def run():
    assert sys.platform == "linux", "this benchmark reads /proc"
    games = {name: named_scenario(name) for name in ("portable-damped", "duel", "risus")} | {
        "portable, 8 sides": armies.eight_sides("portable"),
        "risus, 520 units": armies.companies("risus", 20),
        "risus, 4,992 units": armies.companies("risus", 192),
        "tea-break, 500 units": armies.named_units("tea-break", 500),
    }
    return {
        "idle": idle(),
        "resident_mib_by_presses": memory_by_presses(),
        "journal_bytes_per_draw": {name: bytes_per_draw(game) for name, game in games.items()},
    }
