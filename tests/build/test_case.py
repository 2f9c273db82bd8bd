from functools import cache

import numpy as np
import pytest
import trimesh

from tests.build.solids import (
    collisions,
    enters,
    envelopes,
    mesh,
    overhanging_area,
    overlap,
    pieces,
)
from tools.hardware import case

PIS = ["zero", "large"]
MINIMAL = dict.fromkeys(["with_fire", "with_lamps", "with_buzzer", "with_reader"], False)
PRINTS = {
    "base for a Zero": ("base", {"pi": "zero"}),
    "base for a Pi 4 or 5": ("base", {"pi": "large"}),
    "full panel": ("panel", {}),
    "minimal panel": ("panel", MINIMAL),
}

rendered = cache(mesh)


@pytest.fixture(autouse=True)
def openscad(program):
    program("openscad")


def printed(pi):
    return {"base": rendered("base", pi=pi), "panel": rendered("fitted panel")}


@pytest.mark.parametrize(("part", "parameters"), PRINTS.values(), ids=PRINTS)
def test_each_print_is_one_watertight_piece_that_needs_no_support(part, parameters):
    solid = rendered(part, **parameters)
    assert solid.is_watertight
    assert solid.is_volume
    assert pieces(solid) == 1
    assert overhanging_area(solid) < 0.01
    assert solid.bounds[0, 2] == 0
    assert max(solid.extents) <= 180


def test_a_base_printed_upside_down_would_need_support():
    base = rendered("base", pi="zero").copy()
    base.apply_transform(trimesh.transformations.rotation_matrix(np.pi, [1, 0, 0]))
    assert overhanging_area(base) > 10_000


@pytest.mark.parametrize("pi", PIS)
def test_the_parts_fit_without_touching_each_other_or_the_case(pi):
    parts = envelopes(pi=pi)
    assert {"DRAW", "dial", "display", "Pi", "SD card", "power plug"} <= set(parts)
    assert collisions(parts, printed(pi)) == set()
    low, high = printed(pi)["base"].bounds
    outside = {
        name
        for name, part in parts.items()
        if (part.bounds[0] < low).any() or (part.bounds[1, :2] > high[:2]).any()
    }
    assert outside <= {"power plug", "USB plug"}


def test_the_panel_drops_into_the_base():
    plate = mesh("fitted plate")
    assert not enters(rendered("base", pi="zero"), plate)
    assert enters(rendered("base", pi="zero"), plate.apply_translation([0, 0, -0.2]))


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"draw_button": [30, 37, 65]}, {"DRAW", "base"}),
        ({"dial_board": [32, 32]}, {"dial", "FIRE"}),
        ({"oled_depth": 45}, {"display", "header plugs"}),
        ({"draw_button": [30, 48, 36]}, {"DRAW cap", "panel"}),
    ],
    ids=["through the floor", "into a neighbour", "into the Pi", "over the lettering"],
)
def test_a_part_that_is_too_big_is_caught(change, expected):
    walls = printed("zero")
    parts = {name: mesh("envelope", envelope=name, **change) for name in expected - set(walls)}
    assert expected in collisions(parts, walls)


def test_a_part_inside_another_or_in_its_place_is_caught():
    large, small = trimesh.creation.box([9, 9, 9]), trimesh.creation.box([1, 1, 1])
    assert overlap(large, small)
    assert overlap(large, large)
    assert not overlap(large, small.apply_translation([5, 0, 0]))


def test_the_minimal_panel_has_holes_only_for_its_own_parts():
    layout = case.layout(MINIMAL)
    assert {hole.name for hole in layout.holes} == {"DRAW", "HE", "BACK", "Dial", "Display", ""}
    assert layout.marks == ()
    # Each hole through a solid takes two from its Euler number; four more are for the screws.
    assert rendered("panel", **MINIMAL).euler_number == 2 - 2 * (len(layout.holes) + 4)


def test_an_unknown_pi_is_refused():
    with pytest.raises(case.OpenScadError, match="pi must be"):
        mesh("base", pi="pico")
