"""With no command, regenerates every generated file of the physical build."""

from pathlib import Path

import click

from tablebox.files.settings import load_wiring
from tablebox_rules.values import Refused
from tools.hardware import case, harness
from tools.hardware.diagram import sheets
from tools.hardware.generated import regenerate
from tools.hardware.template import template


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (OSError, ValueError, Refused, case.OpenScadError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, invoke_without_command=True, help=__doc__)
@click.pass_context
def main(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        regenerate()


@main.command("wiring")
@click.argument("settings", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def draw_wiring(settings: Path, folder: Path) -> None:
    """Draw the wiring of a settings file."""
    sources = sheets(load_wiring(settings))
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        path = folder / f"{name}.png"
        path.write_bytes(harness.draw(source))
        click.echo(path)


@main.command("template")
@click.argument("pdf", type=click.Path(dir_okay=False, path_type=Path))
def draw_template(pdf: Path) -> None:
    """Make a drilling template from the values in case.scad."""
    pdf.write_bytes(template(case.layout({})))


if __name__ == "__main__":
    main()
