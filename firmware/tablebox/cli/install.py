import os
import sys
from pathlib import Path

import click

from tablebox import paths
from tablebox.files.settings import load_wiring
from tablebox.install import installer
from tablebox.install.machine import Machine
from tablebox_rules.values import Refused


@click.command("install")
@click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")
@click.option("--uninstall", is_flag=True, help="Remove all but the saved games and settings.")
def command(dry_run: bool, uninstall: bool) -> None:
    """Set a Pi up for its settings, and start the box.

    Run it again after changing the settings. To install or upgrade, run `sudo ./install.sh` in a
    clone, which ends by running this.
    """
    version = Path(sys.prefix).resolve()
    if not dry_run:
        if version.parent != installer.VERSIONS:
            raise Refused("This is not an installed copy. On a Pi, run `sudo ./install.sh`.")
        if os.geteuid():
            raise Refused("Only root can do this. Run it again with sudo.")
        os.umask(0o022)
    machine = Machine(click.echo, dry_run)
    if uninstall:
        installer.uninstall(machine)
        kept = f"{paths.INSTALLED_STATE} and {paths.INSTALLED_SETTINGS.parent}"
        ending = f"Tablebox is removed. Your games and settings are still in {kept}."
    else:
        wiring = load_wiring(paths.default_settings())
        installer.install(machine, version, wiring, owner=os.environ.get("SUDO_USER"))
        ending = "Tablebox is installed."
    click.echo("That was a dry run: nothing was changed." if dry_run else ending)
