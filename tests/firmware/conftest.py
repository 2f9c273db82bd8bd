import json

import pytest
from click.testing import CliRunner

from tablebox.cli import main


@pytest.fixture
def tablebox():
    def run(*arguments, typed=None):
        return CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)

    return run


@pytest.fixture
def play(tablebox):
    """The JSON replies to lines separated by semicolons."""

    def run(lines, *arguments):
        done = tablebox("play", "--json", *arguments, typed=lines.replace("; ", "\n"))
        assert done.exit_code == 0, done.output
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
