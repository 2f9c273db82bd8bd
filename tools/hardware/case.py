"""Runs OpenSCAD on the case, for meshes, pictures and the panel's layout."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "hardware/case/case.scad"

Parameters = Mapping[str, object]
"""Values that replace those at the top of case.scad."""


class OpenScadError(Exception):
    pass


class Feature(Struct, frozen=True, array_like=True):
    """Something on the panel, in millimetres from its near left corner."""

    name: str
    centre: tuple[float, float]
    size: tuple[float, ...]
    """A diameter, or a width and a height."""


class Layout(Struct, frozen=True, array_like=True):
    size: tuple[float, float]
    holes: tuple[Feature, ...]
    marks: tuple[Feature, ...]
    envelopes: tuple[str, ...]


def export(suffix: str, parameters: Parameters, command: Sequence[str] = ("openscad",)) -> bytes:
    """The file that OpenSCAD writes, in the format that the suffix names."""
    values = [f"-D{name}={json.dumps(value)}" for name, value in parameters.items()]
    with TemporaryDirectory() as folder:
        output = Path(folder, f"case.{suffix}")
        run = subprocess.run(
            [*command, *values, "-o", output, SOURCE], capture_output=True, text=True
        )
        # After a warning OpenSCAD carries on, and draws something else than was meant.
        if run.returncode or "WARNING" in run.stderr:
            raise OpenScadError(f"OpenSCAD failed:\n{run.stderr}")
        return output.read_bytes()


def layout(parameters: Parameters) -> Layout:
    echoed = export("echo", {**parameters, "part": "layout"})
    return msgspec.json.decode(echoed.removeprefix(b"ECHO: layout = "), type=Layout)


def picture(parameters: Parameters, camera: str) -> bytes:
    """A PNG. OpenSCAD needs a screen for this, and for nothing else."""
    headless = sys.platform == "linux" and "DISPLAY" not in os.environ
    screen = ["xvfb-run", "--auto-servernum"] if headless else []
    view = ["--imgsize=2000,1700", "--colorscheme=Tomorrow", f"--camera={camera}"]
    return export("png", parameters, [*screen, "openscad", *view])
