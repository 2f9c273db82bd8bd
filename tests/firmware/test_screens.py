"""Whatever the words, a screen stays on the glass and keeps its facts apart."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tablebox.screens import paint
from tablebox.screens.layouts import Headline, Rows
from tablebox_hardware.devices import HEIGHT, WIDTH
from tests.contact_sheet import screens

names = st.text("AaWÉüß жλ-1", min_size=1, max_size=60).filter(str.strip)


def painted(screen):
    """On a sheet larger than the display, so that whatever spills can be seen."""
    sheet = Image.new("1", (WIDTH * 3, HEIGHT * 2))
    paint.paint(paint.Draw(sheet), screen)
    return sheet


@given(names, st.sampled_from(["", "3", "12"]))
def test_any_name_fits_beside_its_figure(name, figure):
    _, top, right, _ = painted(Headline(name, "", "", ())).getbbox()
    assert right <= paint.RIGHT
    assert top >= 6
    column = (paint.RIGHT - 20 * len(figure), 0, WIDTH * 3, HEIGHT)
    beside, alone = (painted(Headline(n, figure, "", ())).crop(column) for n in (name, ""))
    assert beside.tobytes() == alone.tobytes()


@given(names, names)
def test_any_row_fits(label, value):
    assert painted(Rows(((label, value),), cursor=1)).getbbox()[2] <= paint.RIGHT + 1


def test_long_names_that_differ_at_the_end_look_different():
    one, other = (Rows(((f"{'Panzergrenadier ' * 3}{n}", "lost"),), 0) for n in "12")
    assert painted(one).tobytes() != painted(other).tobytes()


@pytest.mark.parametrize("text", ["É", "Ł", "Ж", "λ"])
def test_accented_letters_have_glyphs(text):
    missing = painted(Headline("\ue000", "", "", ())).tobytes()
    assert painted(Headline(text, "", "", ())).tobytes() != missing


def test_every_screen_of_the_contact_sheet_is_reached_and_its_own():
    shots = {label: pixels.tobytes() for label, pixels in screens()}
    assert len(set(shots.values())) == len(shots) > 40
