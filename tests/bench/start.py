"""From starting `tablebox run` to the resumed screen, against importing its three libraries."""

import compileall
import subprocess
import sys
from contextlib import contextmanager
from statistics import median
from time import perf_counter

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox_rules.systems.base import Draw
from tests.bench import armies
from tests.bench.pressing import scratch

RUNS = 21
BARE = "import gpiozero, luma.oled.device, serial; print('imported', flush=True)"


@contextmanager
def python(*arguments):
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def box(folder):
    return python("tests/bench/emulated_run.py", "--state", str(folder))


def milliseconds_to_lines(launch, lines):
    start, marks = perf_counter(), []
    with launch as process:
        for _ in range(lines):
            assert process.stdout.readline()
            marks.append((perf_counter() - start) * 1000)
    return marks


def resume(scenario):
    with scratch() as folder:
        with Session(folder, scenario) as session:
            for _ in range(50):
                session.do(Draw())
        runs = [
            milliseconds_to_lines(python("-c", BARE), 1) + milliseconds_to_lines(box(folder), 2)
            for _ in range(RUNS)
        ]
    bare, screen, buttons = map(median, zip(*runs, strict=True))
    return {
        "screen_over_bare": round(screen / bare, 2),
        "buttons_over_bare": round(buttons / bare, 2),
        "bare_import_ms": round(bare),
        "screen_ms": round(screen),
        "buttons_ms": round(buttons),
    }


def run():
    for source in ("firmware", "hardware", "rules"):
        compileall.compile_dir(source, quiet=1)
    return {
        "portable-damped": resume(named_scenario("portable-damped")),
        "risus, 520 units": resume(armies.companies("risus", 20)),
    }
