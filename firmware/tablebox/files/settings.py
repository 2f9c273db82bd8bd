"""The settings file, which says what is wired to which pin."""

from pathlib import Path

from tablebox_hardware import pins
from tablebox_hardware.errors import HardwareError
from tablebox_hardware.wiring import Wiring


def load_wiring(path: Path) -> Wiring:
    """The wiring in this file; the default wiring if there is no file."""
    if not path.exists():
        return Wiring()
    # Most boxes have no settings file, and start sooner without these.
    from tablebox.files.shapes import Shaper
    from tablebox.files.text import BadFile, parse_toml, read_bytes

    text = read_bytes(path).decode("utf-8-sig", errors="replace")
    wiring = Shaper().shape(parse_toml(text, path.name), Wiring, path.name)
    try:
        pins.check(wiring)
    except HardwareError as fault:
        raise BadFile(path.name, str(fault)) from None
    return wiring
