import json

import pytest

from tests.cli import tablebox


@pytest.fixture
def play():
    """The JSON replies to lines separated by semicolons."""

    def run(lines, *arguments):
        done = tablebox("play", "--json", *arguments, typed=lines.replace("; ", "\n"))
        assert done.exit_code == 0, done.output
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
