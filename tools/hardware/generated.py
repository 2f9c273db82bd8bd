"""The generated files that the repository keeps, and how each is made."""

from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

from tablebox_hardware.wiring import Oled, SerialReader, Wiring
from tools.hardware import case, harness
from tools.hardware.diagram import sheets
from tools.hardware.template import template

WIRING = case.ROOT / "hardware/wiring"
TEMPLATE = case.ROOT / "hardware/drilling-template.pdf"
IMAGES = case.ROOT / "docs/images"

VIEWS = {
    "case": ({}, "86,60,35,50,0,18,540"),
    "inside": ({"part": "exploded"}, "86,60,85,66,0,30,700"),
    "back": ({}, "86,60,35,68,0,125,560"),
}


def standard_sheets() -> dict[str, str]:
    """The default pin map, and the choices that most builders face."""
    return sheets(Wiring()) | {
        "display-spi": sheets(Wiring(display=Oled(bus="spi")))["display"],
        "reader-rdm6300": sheets(Wiring(reader=SerialReader(protocol="rdm6300")))["reader"],
        "reader-pn532": sheets(Wiring(reader=SerialReader(protocol="pn532")))["reader"],
    }


def regenerate() -> None:
    WIRING.mkdir(exist_ok=True)
    for name, source in standard_sheets().items():
        (WIRING / f"{name}.yml").write_text(source, encoding="utf-8", newline="\n")
        drawing = Image.open(BytesIO(harness.draw(source)))
        _save_small(drawing, IMAGES / f"build-wiring-{name}.png", width=1100)
    TEMPLATE.write_bytes(template(case.layout({})))
    page = pypdfium2.PdfDocument(TEMPLATE)[0].render(scale=2).to_pil()
    _save_small(page, IMAGES / "build-template.png", width=560)
    for name, (parameters, camera) in VIEWS.items():
        view = Image.open(BytesIO(case.picture(parameters, camera)))
        _save_small(view, IMAGES / f"build-{name}.png", width=720)


def _save_small(image: Image.Image, path: Path, width: int) -> None:
    image = image.convert("RGB")
    paper = image.getpixel((0, 0))
    assert isinstance(paper, tuple)
    image = image.crop(ImageChops.difference(image, Image.new("RGB", image.size, paper)).getbbox())
    image = ImageOps.expand(image, 24, paper)
    image.thumbnail((width, image.height))
    image.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)
