"""The `tablebox` command. Each subcommand is a module, imported only when it is run."""

import sys
from importlib import import_module
from typing import Any

import click

from tablebox.cli.streams import lenient
from tablebox_hardware.errors import HardwareError
from tablebox_rules.values import Refused

COMMANDS = (
    "sim",
    "run",
    "play",
    "check",
    "odds",
    "log",
    "print",
    "export",
    "tags",
    "reader",
    "selftest",
    "install",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from tablebox_rules.names import find

            cmd_name = find(cmd_name, COMMANDS, "command")
        command: click.Command = import_module(f"tablebox.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        lenient(sys.stdout)
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (Refused, HardwareError, OSError) as fault:
            raise click.ClickException(str(fault)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tablebox")
def main() -> None:
    """Draws the cards and rolls the dice at a wargame table."""
