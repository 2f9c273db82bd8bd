import sys
from pathlib import Path

import click

from tablebox.cli import options
from tablebox.cli.streams import lenient
from tablebox.files.sheets import SHEET_ENCODING
from tablebox.files.tag_sheets import read_tags, write_tags
from tablebox.tags import KINDS, Meaning, Tags, as_read
from tablebox_rules.names import counted


@click.group("tags")
def command() -> None:
    """List, change, export and import what tags mean. The box may be running."""


@command.command("list")
@options.state
def list_tags(state: Path) -> None:
    """Show each tag and its meaning."""
    lines = [f"{tag:16} {meaning}" for tag, meaning in Tags(state).bound().items()]
    click.echo("\n".join(lines) or "No tag has been taught yet.")


@command.command(epilog=f"KIND is one of: {', '.join(KINDS)}.")
@click.argument("tag")
@click.argument("kind")
@click.argument("name", nargs=-1, required=True)
@options.state
def teach(tag: str, kind: str, name: tuple[str, ...], state: Path) -> None:
    """Give a tag a meaning, or a new one: teach 62E3086CED card ace of spades."""
    meaning = Meaning.of(kind, " ".join(name))
    tags, tag = Tags(state), as_read(tag)
    before = tags.bound().get(tag, meaning)
    tags.teach({tag: meaning})
    was = "" if before == meaning else f" It was {before}."
    click.echo(f"{tag} is {meaning}.{was}")


@command.command()
@click.argument("tag")
@options.state
def forget(tag: str, state: Path) -> None:
    """Make a tag unknown again."""
    Tags(state).forget(as_read(tag))


@command.command()
@options.state
def export(state: Path) -> None:
    """Write every tag as CSV."""
    write_tags(lenient(sys.stdout, SHEET_ENCODING), Tags(state).bound())


@command.command("import")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Let the file change tags that are already known.")
@options.state
def import_tags(file: Path, replace: bool, state: Path) -> None:
    """Add the tags of a CSV file to those already known."""
    tags = Tags(state)
    lessons = read_tags(file, {} if replace else tags.bound())
    tags.teach(lessons)
    click.echo(f"Imported {counted(len(lessons), 'tag')}.")
