import re

from tools.hardware.case import ROOT, SOURCE

GUIDE = ROOT / "docs/build.md"
PARTS = ROOT / "hardware/parts.md"


def test_the_parts_list_adds_up():
    prices = re.findall(r"\| (\*\*)?(\d+)\** \|$", PARTS.read_text("utf-8"), re.MULTILINE)
    totals = [row for row, (bold, _) in enumerate(prices) if bold]
    assert len(totals) == 2
    for row in totals:
        assert int(prices[row][1]) == sum(int(price) for bold, price in prices[:row] if not bold)


def test_the_guide_shows_every_picture_and_no_missing_one():
    shown = set(re.findall(r"\(images/(build-.*?)\)", GUIDE.read_text("utf-8")))
    assert shown == {path.name for path in (ROOT / "docs/images").glob("build-*")}


def test_the_values_that_the_guide_says_to_measure_are_in_the_case():
    section = GUIDE.read_text("utf-8").split("## 2. Measure")[1].split("## 3.")[0]
    named = set(re.findall(r"`([a-z_]+)`", section))
    assert "oled_board" in named
    assert named <= set(re.findall(r"^(\w+) =", SOURCE.read_text("utf-8"), re.MULTILINE))
