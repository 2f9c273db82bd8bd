"""Exact odds against icepool: the same questions in one run, and the answers must agree."""

import subprocess
import sys
import time
from functools import partial

from tablebox_rules.odds import pools
from tests.odds import oracle
from tests.odds.building import ask, command

# Red, Black and packs. The first is the pack that the targets are set for.
PACKS = ((8, 6, 4), (4, 11, 3), (9, 9, 2), (23, 17, 1))


def best_of(runs, work, clock=time.process_time):
    """The shortest time and the answer, with nothing remembered between runs."""
    times = []
    for _ in range(runs):
        pools.ways_to_score.cache_clear()
        pools._leaders.cache_clear()
        start = clock()
        answer = work()
        times.append(clock() - start)
    return min(times), answer


def longest_run(red, black, packs):
    scenario, cards = command(red, black, packs), (red * packs, black * packs, packs)
    ours, spread = best_of(5, lambda: ask(scenario).longest_run())
    by_map, first = best_of(2, partial(oracle.longest_run_by_map, *cards))
    by_recursion, second = best_of(5, partial(oracle.longest_run_by_recursion, *cards))
    assert oracle.agree(spread, first)
    assert oracle.agree(spread, second)
    return {
        "seconds": round(ours, 4),
        "map_seconds": round(by_map, 4),
        "recursion_seconds": round(by_recursion, 4),
        "map_ratio": round(by_map / ours, 2),
        "recursion_ratio": round(by_recursion / ours, 2),
    }


def small_question(question):
    ours, spread = best_of(5, question.ours)
    theirs, die = best_of(5, question.theirs)
    assert oracle.agree(spread, die)
    return {
        "ms": round(ours * 1000, 2),
        "icepool_ms": round(theirs * 1000, 2),
        "ratio": round(theirs / ours, 3),
    }


def whole_command():
    line = [sys.executable, "-m", "tablebox", "odds", "command-four-packs", "--json"]
    run_it = partial(subprocess.run, line, check=True, capture_output=True)
    return best_of(5, run_it, time.perf_counter)[0]


def run():
    runs = {f"{r} against {b}, {n} packs": longest_run(r, b, n) for r, b, n in PACKS}
    small = {name: small_question(question) for name, question in oracle.QUESTIONS.items()}
    sixty, seconds = next(iter(runs.values())), whole_command()
    return {
        "ratio": sixty["map_ratio"],
        "longest_run": runs,
        "whole_command": {
            "seconds": round(seconds, 3),
            "map_ratio": round(sixty["map_seconds"] / seconds, 2),
        },
        "small_questions": small,
        "targets_met": {
            "10 times icepool's map": sixty["map_ratio"] >= 10,
            "twice icepool's cached recursion": sixty["recursion_ratio"] >= 2,
            "whole command in a fifth of map": seconds <= sixty["map_seconds"] / 5,
            "small questions under 50 ms": all(each["ms"] < 50 for each in small.values()),
        },
    }
