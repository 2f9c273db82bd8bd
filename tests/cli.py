"""The `tablebox` command, run in this process."""

from click.testing import CliRunner

from tablebox.cli import main


def tablebox(*arguments, typed=None):
    return CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)
