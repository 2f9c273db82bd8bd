import sys
from pathlib import Path

import click

from tablebox.cli import options
from tablebox.cli.streams import lenient
from tablebox.files.sheets import SHEET_ENCODING, write_sheet
from tablebox.reports import battle_report, game_list, spreadsheet_rows
from tablebox.storage.library import Library
from tablebox.storage.preferences import read_preferences
from tablebox_rules.values import Refused


@click.command("log")
@click.argument("game", required=False)
@click.option("--csv", "as_csv", is_flag=True, help="Write rows for a spreadsheet.")
@options.state
def command(game: str | None, as_csv: bool, state: Path) -> None:
    """List the saved games, or write one as a battle report.

    GAME is its number in the list, or 'last' for the one played most recently.
    """
    library = Library(state)
    if not library.numbers():
        raise Refused(f"There are no saved games in {state}.")
    if game is None and not as_csv:
        click.echo("\n".join(game_list(library)))
        return
    preferences = read_preferences(state)
    if game is None or game.lower() == "last":
        number = library.last_played(preferences.game)
        assert number
    elif game.isdecimal():
        number = int(game[:20])
    else:
        raise Refused(f"'{game}' is not a game's number. 'tablebox log' lists them.")
    out = lenient(sys.stdout, SHEET_ENCODING if as_csv else "utf-8")
    with library.read(number) as journal:
        if as_csv:
            write_sheet(out, spreadsheet_rows(journal, preferences.measure))
        else:
            out.writelines(f"{line}\n" for line in battle_report(journal, preferences.measure))
