"""Each feature through the pins, the reader and `play`, in a small game and a large one.

The pins and the reader are timed to the last byte on the bus; `play` from line to reply, through
the real command's pipes. The browser has a benchmark of its own.
"""

import subprocess
import sys
from collections import defaultdict
from statistics import median
from time import perf_counter

from tablebox.session import Session
from tests.bench import armies
from tests.bench.pressing import TimedTable, scratch
from tests.table import WITH_SCANNER

ROUNDS = 12
GAMES = {
    "risus, 26 units": armies.companies("risus", 1),
    "risus, 520 units": armies.companies("risus", 20),
    "tea-break, 12 units": armies.named_units("tea-break", 12),
    "tea-break, 500 units": armies.named_units("tea-break", 500),
}
PAGES = ("History", "Odds for next draw", "Luck so far", "Units", "Wounds", "Scenarios", "Tags")


def through_the_pins(table):
    yield "draw", table.time_press("draw")
    yield "aim", table.time_press("he")
    yield "scatter", table.time_press("he")
    yield "dial", table.time(lambda: table.turn(3))
    yield "blast", table.time_press("he")
    table.press("fire")
    yield "fire", table.time_press("fire")
    yield "undo", table.time_undo()
    table.press("back")
    yield "menu", table.time_press("ok")
    for label in PAGES:
        table.dial_to(label)
        yield label.lower(), table.time_press("ok")
        table.press("back")
    table.choose("Lose a unit")
    while table.row[1] == "…":
        table.press("ok")
    yield "lose a unit", table.time_press("ok")
    table.undo()


def through_the_reader(table):
    unit = table.game.roster.units[-1].name
    for what, code in (("draw", "button:draw"), ("unit", f"unit:{unit}"), ("weapon", "weapon:gun")):
        yield what, table.time(lambda code=code: table.tap(f"TB:{code}"))
    table.press("back")
    pile = getattr(table.game.activation, "pile", None)
    if pile:
        card = next(card.name for card, left in zip(pile.cards, pile.left, strict=True) if left)
        yield "card", table.time(lambda: table.tap(f"TB:card:{card}"))


def on_the_box(scenario, route):
    samples = defaultdict(list)
    with scratch() as folder, TimedTable(folder, scenario, wiring=WITH_SCANNER) as table:
        for _ in range(ROUNDS):
            for what, sample in route(table):
                samples[what].append(sample)
    return {
        what: {
            "ms": round(median(s.total for s in taken), 1),
            "less_save_over_stock": round(median((s.total - s.save) / s.stock for s in taken), 2),
        }
        for what, taken in samples.items()
    }


def typed(scenario):
    times = defaultdict(list)
    with scratch() as folder:
        with Session(folder, scenario) as session:
            unit = session.game.roster.units[-1].name
        lines = (
            *("draw", "he mortar veteran", "blast 4", f"fire {unit} 5", f"wound {unit} poison"),
            *(f"heal {unit}", f"lose {unit}", "undo", "history", "odds", "luck", "units"),
        )
        command = [sys.executable, "-m", "tablebox", "play", "--json", "--state", folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            for line in lines * ROUNDS:
                start = perf_counter()
                game.stdin.write(f"{line}\n".encode())
                game.stdin.flush()
                reply = game.stdout.readline()
                times[line.split()[0]].append((perf_counter() - start) * 1000)
                assert not reply.startswith(b'{"error"'), reply
    return {verb: round(median(taken), 1) for verb, taken in times.items()}


def run():
    return {
        name: {
            "pins": on_the_box(scenario, through_the_pins),
            "reader": on_the_box(scenario, through_the_reader),
            "play_ms": typed(scenario),
        }
        for name, scenario in GAMES.items()
    }
