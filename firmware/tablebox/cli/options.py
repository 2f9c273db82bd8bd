"""Options that several commands share."""

from pathlib import Path

import click

from tablebox import paths

state = click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    default=paths.default_state,
    metavar="DIR",
    help="The folder of saved games, tags and your own scenarios.",
)
settings = click.option(
    "--settings",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    callback=lambda _context, _option, path: path or paths.default_settings(),
    metavar="FILE",
    help=f"What is wired to which pin.  [default: {paths.INSTALLED_SETTINGS}]",
)
seed = click.option(
    "--seed",
    type=int,
    callback=lambda _context, _option, number: None if number is None else str(number),
    help="Make the new game's cards and dice repeatable.",
)


def mention_unused_seed(given: str | None, in_use: str) -> None:
    if given and given != in_use:
        click.echo("The resumed game keeps its own seed.", err=True)
