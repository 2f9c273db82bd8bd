"""`tablebox odds`: exact odds for a scenario, or for several side by side."""

import json
import time
from contextlib import closing
from pathlib import Path

import click

from tablebox import paths
from tablebox.cli import options
from tablebox.files.scenarios import find_scenario
from tablebox.odds.charts import check_chart, save_chart
from tablebox.odds.comparison import Columns
from tablebox.odds.progress import ProgressLine
from tablebox.odds.tables import table
from tablebox.odds.variants import variant
from tablebox_rules.odds.report import FIGURES, action_deck_odds, activation_odds, as_json
from tablebox_rules.odds.walks import BUDGET, Solver
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import MAX_FIGURES


@click.command("odds")
@click.argument("names", metavar="SCENARIO...", nargs=-1, required=True)
@click.option(
    "--with",
    "changes",
    multiple=True,
    metavar="OPTION=VALUE,...",
    help="Add a column with these changes, such as runs=damped or Red.units=8. Repeat for more.",
)
@click.option("--bursts", is_flag=True, help="Add each side's most activations with no reply.")
@click.option("--shots", is_flag=True, help="Show the action deck, not the activation system.")
@click.option(
    "--figures",
    type=click.IntRange(1, MAX_FIGURES),
    help=f"How many figures are in the ring. Implies --shots.  [default: {FIGURES}]",
)
@click.option("--full", is_flag=True, help="List the chance of every count.")
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also draw a chart, as PNG or SVG.",
)
@click.option(
    "--budget",
    type=click.IntRange(1),
    default=BUDGET,
    show_default=True,
    metavar="STATES",
    help="How many states a question may visit before it is simulated.",
)
@click.option("--json", "in_json", is_flag=True, help="Print every figure, as exact fractions.")
@options.state
def command(
    names: tuple[str, ...],
    changes: tuple[str, ...],
    bursts: bool,
    shots: bool,
    figures: int | None,
    full: bool,
    chart: Path | None,
    budget: int,
    in_json: bool,
    state: Path,
) -> None:
    """Work out exact odds for a scenario, or compare several."""
    if chart:
        check_chart(chart)
    shots = shots or figures is not None
    columns: Columns = []
    reports = []
    with closing(ProgressLine(time.monotonic)) as progress:
        solver = Solver(budget, progress)
        for label, scenario in _scenarios(names, changes, paths.scenario_folder(state)):
            turns = activation_odds(scenario, solver, bursts) if in_json or not shots else []
            fire = (
                action_deck_odds(scenario, solver, figures or FIGURES) if in_json or shots else []
            )
            columns.append((label, fire if shots else turns))
            if in_json:
                reports.append({"label": label, **as_json(scenario, turns + fire)})
    if in_json:
        click.echo(json.dumps(reports if len(reports) > 1 else reports[0], indent=2))
    else:
        click.echo(table(columns, full))
    if chart:
        save_chart(columns, chart)


def _scenarios(
    names: tuple[str, ...], changes: tuple[str, ...], folder: Path
) -> list[tuple[str, Scenario]]:
    labelled = []
    for name in names:
        scenario = find_scenario(name, folder)
        labelled.append((name, scenario))
        for change in changes:
            label = f"{name}, {change}" if len(names) > 1 else change
            labelled.append((label, variant(scenario, change)))
    return labelled
