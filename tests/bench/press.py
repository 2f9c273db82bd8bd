"""Press to pixel for each system's routine press, against stock luma."""

from tablebox.setup import STARTING_POINTS
from tablebox_rules.systems.risus.system import Give
from tablebox_rules.systems.wager import Bidding
from tests.bench import armies
from tests.bench.pressing import TimedTable, scratch, summary

DRAWS = 600
GAMES = (*STARTING_POINTS, "risus-method-1", "risus-method-2")


def draws(scenario, seed="bench", count=DRAWS):
    samples = []
    with scratch() as folder, TimedTable(folder, scenario, seed) as table:
        while len(samples) < count:
            if isinstance(table.result, Bidding) and table.result.asked:
                table.down("he")
                table.press("ok")
                table.up("he")
            elif wakes := _wakes(table):
                table.take(f"Wake {wakes[len(samples) % len(wakes)].unit}")
            else:
                samples.append(table.time_press("draw"))
    return samples


def _wakes(table):
    """Method 1 is no game unless its HQs wake somebody."""
    if getattr(table.session.scenario.activation, "method", None) != 1:
        return []
    return [offer for offer in table.box.page.offers if isinstance(offer, Give)]


def run():
    first_game = [s for seed in "abc" for s in draws("portable-damped", seed, DRAWS // 3)]
    others = {name: name for name in GAMES} | {
        "portable, 8 sides": armies.eight_sides("portable-damped"),
        "tea-break, 500 units": armies.named_units("tea-break", 500),
    }
    for method in ("risus-method-1", "risus-method-2"):
        others |= {f"{method}, {26 * n} units": armies.companies(method, n) for n in (1, 20)}
    systems = {name: summary(draws(scenario)) for name, scenario in others.items()}
    growth = {
        method: round(
            systems[f"{method}, 520 units"]["ours_ms"] / systems[f"{method}, 26 units"]["ours_ms"],
            2,
        )
        for method in ("risus-method-1", "risus-method-2")
    }
    return summary(first_game) | {"systems": systems, "520_units_over_26": growth}
