"""Reading a PDF as its user would: by eye, with a ruler, and with a scanner."""

from itertools import product

import msgspec
import pypdfium2
import zxingcpp

from tablebox.printing import pdf_of
from tablebox_rules.scenario import Scenario

POINTS_PER_MM = 72 / 25.4
CARD = (63, 88)


def scenario_of(**written):
    sides = [{"name": "Red", "units": 4}, {"name": "Black", "units": 4}]
    if "units" in written:
        sides = [{"name": "Red"}, {"name": "Black"}]
    return msgspec.convert(
        {"activation": {"system": "command"}, "sides": sides} | written, Scenario
    )


def printed(scenario, *only, **options):
    return list(pypdfium2.PdfDocument(pdf_of(scenario, only=only, **options)))


def size_of(page):
    return tuple(side / POINTS_PER_MM for side in page.get_size())


def picture_of(page, dots_per_mm):
    return page.render(dots_per_mm / POINTS_PER_MM, grayscale=True).to_pil().convert("L")


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def cut_out(pages, dots_per_mm=6):
    """The picture of each card, without its cutting lines."""
    for page in pages:
        picture, (width, height) = picture_of(page, dots_per_mm), size_of(page)
        for row, column in product(range(3), range(3)):
            left, top = width / 2 + (column - 1.5) * CARD[0], height / 2 + (row - 1.5) * CARD[1]
            box = (left + 0.5, top + 0.5, left + CARD[0] - 0.5, top + CARD[1] - 0.5)
            card = picture.crop([round(edge * dots_per_mm) for edge in box])
            if card.getextrema()[0] < 255:
                yield card


def scanned(card):
    """The bytes in a card's one code, which a scanner sends as they are."""
    (code,) = zxingcpp.read_barcodes(card, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.bytes.decode()


def codes_of(scenario, part, **options):
    return [scanned(card) for card in cut_out(printed(scenario, part, **options))]
