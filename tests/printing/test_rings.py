import ctypes
import math
import re
from itertools import pairwise

import pypdfium2.raw as pdfium
import pytest
from PIL import Image

from tablebox_rules.action.cards import DIRECTIONS
from tests.printing.paper import POINTS_PER_MM, picture_of, printed, scenario_of, size_of, text_of

DOTS = 5
UNITS = {"inches": 25.4, "cm": 10}


def paths_on(page):
    """The points of every path, in millimetres from the top left of the paper."""
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
        points = []
        for index in range(pdfium.FPDFPath_CountSegments(path)):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, index), x, y)
            across, up = path.get_matrix().on_point(x.value, y.value)
            points.append((across / POINTS_PER_MM, (page.get_height() - up) / POINTS_PER_MM))
        yield list(dict.fromkeys(points))


def middle(points):
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def octagons_on(page):
    return [points for points in paths_on(page) if len(points) == 8]


def marks_on(page):
    """A circle is four curves, of three points each."""
    return [middle(points) for points in paths_on(page) if len(points) == 12]


def glued(pages):
    """The tiles, trimmed through their marks and laid on each other's, and the ring's centre."""
    tiles = {
        tuple(map(int, re.search(r"row (\d+) of \d+, column (\d+)", text_of(page)).groups())): page
        for page in pages
    }
    sheet, places = Image.new("L", (900 * DOTS, 900 * DOTS), 255), {}
    for (row, column), page in tiles.items():
        marks = [(round(x, 2), round(y, 2)) for x, y in marks_on(page)]
        if (row, column - 1) in places:
            (x, y), under = places[row, column - 1]
            theirs, ours = max(under), max(m for m in marks if m[0] == min(marks)[0])
        elif (row - 1, column) in places:
            (x, y), under = places[row - 1, column]
            theirs = max(under, key=lambda mark: (mark[1], -mark[0]))
            ours = min(marks, key=lambda mark: (mark[1], mark[0]))
        else:
            (x, y), theirs, ours = (0, 0), (0, 0), (0, 0)
        x, y = x + theirs[0] - ours[0], y + theirs[1] - ours[1]
        places[row, column] = (x, y), marks
        left = min(mark[0] for mark in marks) if column > 1 else 0
        top = min(mark[1] for mark in marks) if row > 1 else 0
        picture = picture_of(page, DOTS)
        trimmed = picture.crop((round(left * DOTS), round(top * DOTS), *picture.size))
        sheet.paste(trimmed, (round((x + left) * DOTS), round((y + top) * DOTS)))
    return sheet, middle(octagons_on(pages[0])[0])


def share_inked(sheet, centre, radius):
    """How much of an octagon of this radius has ink on it, to within two dots."""
    inked = []
    for side in range(8):
        sin, cos = math.sin(side * math.pi / 4), math.cos(side * math.pi / 4)
        for step in range(-20, 21):
            along = radius * math.tan(math.pi / 8) * step / 20
            x = round((centre[0] + radius * sin + along * cos) * DOTS)
            y = round((centre[1] + radius * cos - along * sin) * DOTS)
            inked.append(sheet.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 100)
    return sum(inked) / len(inked)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("measure", "radii"), [("inches", [38.1, 63.5, 101.6]), ("cm", [40, 60, 100])]
)
def test_every_flat_side_is_one_radius_from_the_centre(paper, measure, radii):
    pages = printed(scenario_of(), "rings", paper=paper, measure=measure)
    rings = [ring for page in pages[:2] for ring in octagons_on(page)]
    for ring, radius in zip(rings, radii, strict=True):
        flats = [middle(side) for side in pairwise([*ring, ring[0]])]
        distances = [math.dist(flat, middle(ring)) for flat in flats]
        assert distances == pytest.approx([radius] * 8, abs=0.01)


@pytest.mark.parametrize(
    ("paper", "measure", "length", "tiles"),
    [
        ("a4", "inches", 4, 2),
        ("letter", "cm", 10, 2),
        ("a4", "cm", 12.3, 3),
        ("letter", "inches", 10, 9),
    ],
)
def test_tiles_glued_by_their_marks_make_a_whole_ring_of_true_size(paper, measure, length, tiles):
    scenario = scenario_of(rings={"large": {measure: length}})
    pages = printed(scenario, "rings", paper=paper, measure=measure)[1:]
    assert len(pages) == tiles
    sheet, centre = glued(pages)
    radius = length * UNITS[measure]
    assert share_inked(sheet, centre, radius) == 1
    assert share_inked(sheet, centre, radius + 1) < 0.1


@pytest.mark.parametrize(("measure", "units"), [("inches", 6), ("cm", 15)])
def test_every_page_has_a_ruler_as_long_as_it_says(measure, units):
    for page in printed(scenario_of(), "rings", measure=measure):
        lines = [p for p in paths_on(page) if len(p) == 2 and p[0][1] > size_of(page)[1] - 25]
        assert max(math.dist(*line) for line in lines) == pytest.approx(units * UNITS[measure])
        assert f"must measure {units} {measure}" in text_of(page)


def test_the_directions_run_clockwise_from_long():
    big = {"inches": 20}
    page = printed(scenario_of(rings={"medium": big, "large": big}), "rings")[0]
    (x, y), text, bearings = middle(octagons_on(page)[0]), page.get_textpage(), {}
    for label in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], textpage=text):
        left, bottom, right, top = (edge / POINTS_PER_MM for edge in label.get_bounds())
        up = y - (size_of(page)[1] - (bottom + top) / 2)
        bearing = math.degrees(math.atan2((left + right) / 2 - x, up))
        bearings[label.extract().strip().lower()] = round(bearing / 45) % 8
    assert [bearings[direction] for direction in DIRECTIONS] == list(range(8))
