"""`tablebox print`: rings, cards and a guide to the controls, as a PDF."""

import re
from pathlib import Path
from typing import get_args

import click
import msgspec

from tablebox import paths
from tablebox.cli import options
from tablebox.files.scenarios import FIRST_GAME, find_scenario, named_scenario
from tablebox.printing import PAPERS, PARTS, is_our_pdf, pdf_of
from tablebox.storage.disk import write_whole
from tablebox.storage.library import Library
from tablebox.storage.preferences import read_preferences
from tablebox_rules.action.cards import Measure
from tablebox_rules.names import fold
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Refused

_LARGER_THAN_ANY_OF_OURS = 50_000_000


@click.command("print")
@click.argument("name", metavar="[SCENARIO]", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Where to write the PDF.  [default: the scenario's title, in this folder]",
)
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True
)
@click.option("--only", multiple=True, metavar="PART,...", help=f"Some of: {', '.join(PARTS)}.")
@click.option(
    "--measure",
    type=click.Choice(get_args(Measure), case_sensitive=False),
    help="Which sizes of ring to use.  [default: as set on the box]",
)
@click.option("--force", is_flag=True, help="Replace a file that this command did not write.")
@options.state
def command(
    name: str | None,
    output: Path | None,
    paper: str,
    only: tuple[str, ...],
    measure: Measure | None,
    force: bool,
    state: Path,
) -> None:
    """Make a PDF of rings, cards and a guide to the controls.

    SCENARIO is a built-in name, the name of one in your scenario folder, or a TOML file. Without
    one, this prints the game that was played last.
    """
    scenario = find_scenario(name, paths.scenario_folder(state)) if name else _last_played(state)
    output = output or _named_after(scenario)
    _check_output(output, force)
    parts = " ".join(only).replace(",", " ").split() or PARTS
    pdf = pdf_of(scenario, paper, measure or read_preferences(state).measure, parts)
    write_whole(output.resolve(), pdf)
    click.echo(f"Wrote {output}. Print it at 100% (actual size), on one side of the paper.")
    _mention_missing_letters(scenario)


def _last_played(state: Path) -> Scenario:
    library = Library(state)
    if (number := library.last_played(read_preferences(state).game)) is None:
        return named_scenario(FIRST_GAME)
    with library.read(number) as journal:
        return journal.read_scenario()


def _named_after(scenario: Scenario) -> Path:
    words = re.findall(r"\w+", fold(scenario.title))
    return Path(f"{'-'.join(words)[:60] or 'tablebox'}.pdf")


def _check_output(path: Path, force: bool) -> None:
    if not path.parent.is_dir():
        raise Refused(f"There is no folder '{path.parent}' to put the PDF in.")
    if not path.exists():
        return
    if not path.is_file():
        raise Refused(f"{path} is not an ordinary file.")
    ours = path.stat().st_size < _LARGER_THAN_ANY_OF_OURS and is_our_pdf(path.read_bytes())
    if not (ours or force):
        raise Refused(f"{path} already exists. Choose another name with -o, or add --force.")


def _mention_missing_letters(scenario: Scenario) -> None:
    from tablebox.printing.lettering import missing_letters

    if missing := missing_letters(msgspec.json.encode(scenario).decode()):
        click.echo(f"The typeface prints these as boxes: {' '.join(missing[:20])}", err=True)
