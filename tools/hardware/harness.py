"""Boxes joined by wires, written out for WireViz to draw."""

from collections import defaultdict

import msgspec
from msgspec import Struct

Terminal = tuple[str, str | int]
"""A box's name, and a pin's name or number."""


class Box(Struct, frozen=True):
    name: str
    kind: str
    note: str | None = None
    labels: dict[int, str] = {}
    """What its numbered pins are for."""


class Wire(Struct, frozen=True):
    left: Terminal
    right: Terminal
    colour: str


class Harness(Struct, frozen=True):
    boxes: list[Box]
    wires: list[Wire]


def source(harness: Harness) -> str:
    cables = defaultdict(list)
    for wire in harness.wires:
        cables[f"{wire.left[0]} to {wire.right[0]}"].append(wire)
    document = {
        "options": {"color_mode": "full"},
        "tweak": {"override": {"graph": {"ranksep": "0.9"}}},
        "connectors": {box.name: _connector(box, harness.wires) for box in harness.boxes},
        "cables": {name: _cable(wires) for name, wires in cables.items()},
        "connections": [_connection(name, wires) for name, wires in cables.items()],
    }
    return "# Generated from the pin map: do not edit.\n" + msgspec.yaml.encode(document).decode()


def draw(text: str) -> bytes:
    """A PNG of a WireViz source."""
    from wireviz.wireviz import parse

    return bytes(parse(msgspec.yaml.decode(text), return_types="png"))


def _connector(box: Box, wires: list[Wire]) -> dict[str, object]:
    # Pins are listed in the order of their wires, so that few wires cross.
    ends = [end for wire in wires for end in (wire.left, wire.right)]
    pins = list(dict.fromkeys(pin for name, pin in ends if name == box.name))
    labels = [box.labels[pin] for pin in pins if isinstance(pin, int)]
    # Shown as a name, it would be repeated on every wire.
    title = f"<b>{box.name}</b>\n{box.kind}"
    details = {"type": title, "pins": pins, "pinlabels": labels, "notes": box.note}
    return {key: value for key, value in details.items() if value} | {
        "show_pincount": False,
        "show_name": False,
        "bgcolor": "#eef2e6",
    }


def _cable(wires: list[Wire]) -> dict[str, object]:
    colours = [wire.colour for wire in wires]
    return {"category": "bundle", "colors": colours, "show_name": False, "show_wirecount": False}


def _connection(cable: str, wires: list[Wire]) -> list[dict[str, object]]:
    return [
        {wires[0].left[0]: [wire.left[1] for wire in wires]},
        {cable: list(range(1, len(wires) + 1))},
        {wires[0].right[0]: [wire.right[1] for wire in wires]},
    ]
