import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace

from tests.build.solids import mesh
from tools.hardware import case
from tools.hardware.generated import TEMPLATE
from tools.hardware.template import template

POINTS_PER_MM = 72 / 25.4
DOTS_PER_MM = 10


@pytest.fixture(scope="module")
def layout(program):
    program("openscad")
    return case.layout({})


def ink(pdf):
    """The printed page as [y, x], true where it is dark, with y running up the sheet."""
    (page,) = pypdfium2.PdfDocument(pdf)
    return (
        np.array(page.render(scale=DOTS_PER_MM / POINTS_PER_MM).to_pil().convert("L"))[::-1] < 160
    )


def strokes(line):
    """Where a row of dots crosses the middle of each stroke, in millimetres."""
    edges = np.flatnonzero(np.diff(line, prepend=False, append=False))
    return edges.reshape(-1, 2).mean(axis=1) / DOTS_PER_MM


def panel_corners(page):
    """The panel's outline has the only strokes that are this long."""
    return strokes(page.sum(axis=0) > 120 * DOTS_PER_MM), strokes(
        page.sum(axis=1) > 165 * DOTS_PER_MM
    )


def test_the_committed_template_follows_the_case(layout):
    assert np.array_equal(ink(TEMPLATE.read_bytes()), ink(template(layout))), "run make hardware"


def test_it_fits_a4_and_letter_inside_a_printers_margins():
    page = ink(TEMPLATE.read_bytes())
    height, width = np.array(page.shape) / DOTS_PER_MM
    assert width <= 210.1
    assert height <= 279.5
    margin = 10 * DOTS_PER_MM
    assert page[margin:-margin, margin:-margin].sum() == page.sum()


def test_the_ruler_has_a_tick_every_millimetre_for_150():
    ticks = strokes(ink(TEMPLATE.read_bytes())[26 * DOTS_PER_MM])
    assert ticks - ticks[0] == pytest.approx(range(151), abs=0.15)


@pytest.mark.parametrize(
    "change", [{}, {"draw_button": [28, 36, 36], "oled_offset": [0, 2]}], ids=["default", "changed"]
)
def test_the_holes_on_paper_measure_the_same_as_the_printed_panels(layout, change):
    layout = case.layout(change)
    page = ink(template(layout))
    (left, right), (bottom, top) = panel_corners(page)
    panel = mesh("panel", clearance=0, **change)
    assert [right - left, top - bottom] == pytest.approx(panel.extents[:2], abs=0.15)

    underside = panel.vertices[panel.vertices[:, 2] == 0, :2]
    for hole in layout.holes:
        half = np.array([hole.size[0], hole.size[-1]]) / 2
        rim = underside[(abs(underside - hole.centre) < half + 0.5).all(axis=1)]
        x, y = (np.add(hole.centre, (left, bottom)) * DOTS_PER_MM).astype(int)
        # Measure just beside the cross, which would hide the edges of the smallest holes.
        across, along = strokes(page[y + 3]) - left, strokes(page[:, x + 3]) - bottom
        for axis, drawn in enumerate([across, along]):
            for edge in rim[:, axis].min(), rim[:, axis].max():
                assert abs(drawn - edge).min() < 0.2, hole


def test_a_panel_too_big_for_the_sheet_is_refused(layout):
    with pytest.raises(ValueError, match="220 × 130 mm panel does not fit"):
        template(replace(layout, size=(220, 130)))
