"""Each step looks at what is there first, so running the whole again is safe."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from tablebox import paths
from tablebox.install import boot, service
from tablebox.install.machine import Failed, Machine
from tablebox_hardware.wiring import Wiring
from tablebox_rules.values import Refused

USER = "tablebox"
HOME = Path("/opt/tablebox")
VERSIONS, CURRENT = HOME / "versions", HOME / "current"
CONFIG, CMDLINE = Path("/boot/firmware/config.txt"), Path("/boot/firmware/cmdline.txt")
UNIT_FILE = Path("/etc/systemd/system") / service.UNIT
USER_FILE = Path("/etc/sysusers.d/tablebox.conf")
COMMAND = Path("/usr/local/bin/tablebox")

# systemd-sysusers makes any group that is missing.
_USER_LINES = f'u {USER} - "Tablebox" {paths.INSTALLED_STATE}\n' + "".join(
    f"m {USER} {group}\n" for group in ("gpio", "i2c", "spi", "dialout")
)
_LAUNCHER = f"""#!/bin/sh
# Whoever runs this, the service can use the files that it saves.
umask 007
exec {CURRENT}/bin/tablebox "$@"
"""


def install(machine: Machine, version: Path, wiring: Wiring, owner: str | None) -> None:
    """Put the environment in `version` to work, and let `owner` at the saved games."""
    machine.write(USER_FILE, _USER_LINES.encode())
    machine.run("systemd-sysusers", str(USER_FILE))
    if owner:
        machine.run("usermod", "--append", "--groups", USER, owner)
    machine.write(COMMAND, _LAUNCHER.encode(), mode=0o755)
    changed = [
        _edit(machine, CONFIG, lambda text: boot.config_for(wiring, text)),
        _edit(machine, CMDLINE, lambda text: boot.cmdline_for(wiring, text)),
    ]
    for clash in boot.clashes(wiring, _text(CONFIG)):
        machine.say(f"Warning: {clash} Remove the line, or use another pin.")
    if any(changed):
        machine.say("The boot files take effect after: sudo reboot")
    _switch_to(machine, version)
    for other in VERSIONS.glob("*"):
        if other != version:
            machine.remove(other)


def uninstall(machine: Machine) -> None:
    """The user stays, because the saved games are its files."""
    if UNIT_FILE.exists():
        if service.systemd_is_running():
            machine.run("systemctl", "stop", service.UNIT)
        machine.run("systemctl", "disable", service.UNIT)
    _edit(machine, CONFIG, boot.config_without_tablebox)
    _edit(machine, CMDLINE, lambda text: boot.cmdline_with_console(text, _text(_backup(CMDLINE))))
    for path in (UNIT_FILE, USER_FILE, COMMAND, HOME):
        machine.remove(path)
    if service.systemd_is_running():
        machine.run("systemctl", "daemon-reload")


def _switch_to(machine: Machine, version: Path) -> None:
    earlier = CURRENT.resolve()
    can_go_back = earlier != version and CURRENT.exists() and UNIT_FILE.exists()
    earlier_unit = UNIT_FILE.read_bytes() if can_go_back else None
    # Only a wheel has the unit, and a dry run may come from a developer's checkout.
    packed = files("tablebox") / "systemd" / service.UNIT
    unit = b"" if machine.dry_run and not packed.is_file() else packed.read_bytes()
    try:
        _start(machine, version, unit)
    except Failed as failure:
        why = "`journalctl -u tablebox` says why."
        if earlier_unit is None:
            raise Refused(f"Tablebox is installed, but did not start. {why}") from failure
        _start(machine, earlier, earlier_unit)
        raise Refused(f"The new version did not start, so the old one is back. {why}") from failure


def _start(machine: Machine, version: Path, unit: bytes) -> None:
    machine.link(CURRENT, version)
    machine.write(UNIT_FILE, unit)
    machine.run("systemctl", "enable", service.UNIT)
    if service.systemd_is_running():
        machine.run("systemctl", "daemon-reload")
        machine.run("systemctl", "restart", service.UNIT)  # waits until the box says it is ready


def _edit(machine: Machine, path: Path, change: Callable[[str], str]) -> bool:
    """Change a boot file, keeping a copy of it as it was before Tablebox first did so."""
    before = _text(path)
    if (after := change(before)) == before:
        return False
    if path.exists() and not _backup(path).exists():
        machine.write(_backup(path), path.read_bytes())
    machine.write(path, after.encode("latin-1"))
    for sign, lines, others in (("-", before, after), ("+", after, before)):
        for line in lines.splitlines():
            if line not in others.splitlines():
                machine.say(f"  {sign} {line}")
    return True


def _backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.before-tablebox")


def _text(path: Path) -> str:
    """Latin-1 gives back every byte as it was, whatever the owner's editor wrote."""
    return path.read_bytes().decode("latin-1") if path.exists() else ""
