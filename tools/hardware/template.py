"""The 1:1 drilling template, for a bought box."""

from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tools.hardware.case import Feature, Layout

# As narrow as A4 and as short as Letter, so that neither paper gives a reason to shrink it.
PAGE = (A4[0] / mm, LETTER[1] / mm)
MARGIN = 10
PANEL_BOTTOM = 50
PANEL_ROOM = (PAGE[0] - 2 * MARGIN, 175)
RULER_BOTTOM = 25
RULER_LENGTH = 150

INSTRUCTIONS = (
    "Print at 100% (actual size) on A4 or Letter, and check the ruler below before you drill.",
    "Tape this to the outside of the lid, punch each cross, and open the holes with a step drill.",
    "Sizes are in millimetres. Check them against your parts, and skip the parts you do not have.",
    "Do not cut along a dashed line: it shows where a part lies behind the panel.",
)


def template(layout: Layout) -> bytes:
    width, height = layout.size
    if width > PANEL_ROOM[0] or height > PANEL_ROOM[1]:
        raise ValueError(f"A {width:g} × {height:g} mm panel does not fit on one sheet.")
    pdf = BytesIO()
    page = Canvas(pdf, (PAGE[0] * mm, PAGE[1] * mm), invariant=True, pageCompression=False)
    page.setTitle("Tablebox drilling template")
    page.setViewerPreference("PrintScaling", "None")
    page.scale(mm, mm)
    page.setLineWidth(0.2)
    _heading(page)
    _ruler(page)
    page.translate((PAGE[0] - width) / 2, PANEL_BOTTOM)
    _panel(page, layout)
    page.save()
    return pdf.getvalue()


def _heading(page: Canvas) -> None:
    top = PAGE[1] - 2 * MARGIN
    page.setFont("Helvetica-Bold", 6)
    page.drawString(2 * MARGIN, top, "Tablebox drilling template")
    page.setFont("Helvetica", 3.6)
    for row, line in enumerate(INSTRUCTIONS):
        page.drawString(2 * MARGIN, top - 9 - 5.5 * row, line)


def _ruler(page: Canvas) -> None:
    left = (PAGE[0] - RULER_LENGTH) / 2
    page.setFont("Helvetica", 3)
    page.line(left, RULER_BOTTOM, left + RULER_LENGTH, RULER_BOTTOM)
    for at in range(RULER_LENGTH + 1):
        tick = 5 if at % 10 == 0 else 3.5 if at % 5 == 0 else 2
        page.line(left + at, RULER_BOTTOM, left + at, RULER_BOTTOM + tick)
        if at % 10 == 0:
            page.drawCentredString(left + at, RULER_BOTTOM + 6, str(at))
    page.drawCentredString(PAGE[0] / 2, RULER_BOTTOM - 5, f"This must measure {RULER_LENGTH} mm.")


def _panel(page: Canvas, layout: Layout) -> None:
    width, height = layout.size
    page.setFont("Helvetica", 2.8)
    page.rect(0, 0, width, height)
    page.drawCentredString(width / 2, -5, f"Player's edge. The panel is {width:g} × {height:g}.")
    for hole in layout.holes:
        _outline(page, hole)
        x, y = hole.centre
        page.lines([(x - 2, y, x + 2, y), (x, y - 2, x, y + 2)])
    page.setDash([1.5, 1.5])
    for mark in layout.marks:
        _outline(page, mark)


def _outline(page: Canvas, feature: Feature) -> None:
    x, y = feature.centre
    width, height = feature.size[0], feature.size[-1]
    if len(feature.size) == 1:
        page.circle(x, y, width / 2)
        page.drawCentredString(x, y - height / 2 - 3.5, f"{feature.name} Ø{width:g}".strip())
    else:
        page.rect(x - width / 2, y - height / 2, width, height)
        page.drawCentredString(x, y - height / 2 + 2, f"{feature.name} {width:g} × {height:g}")
