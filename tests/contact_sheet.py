"""Every kind of screen on one sheet, each reached through the pins and read from the chip's RAM.

python -m tests.contact_sheet FILE.png
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageOps

from tablebox.files.scenarios import named_scenario
from tablebox.selftest.page import open_selftest
from tablebox.shutting_down import ShutDown
from tablebox.web.door import Door
from tablebox.web.inviting import InvitationPage
from tablebox_rules.roster import Side
from tests.table import WITH_SCANNER, Table

ACROSS, ZOOM, GAP = 5, 2, 22


def battle(table):
    yield "First start"
    table.draw_until(lambda card: card.damping == 2)
    yield "A run"
    table.draw_until(lambda card: card.side is None)
    yield "Joker"
    table.press("draw")
    table.undo()
    yield "Undo"
    table.press("draw")
    yield "The same card again"
    table.press("he")
    table.fill("Weapon", "mortar")
    yield "HE: aim"
    while table.press("he") or not table.result.radii:
        table.turn(-1)
        table.press("he", "he")
    table.turn(3)
    yield "HE: scatter"
    table.press("draw")
    yield "DRAW only reminds"
    table.press("he")
    yield "HE: blast"
    while table.press("he", "he") or table.result.radii:
        table.press("he")
    yield "On target"
    table.press("back", "fire")
    table.fill("Target figures", 5)
    yield "FIRE: aim"
    while table.press("fire") or not table.result.hit:
        table.press("fire")
    yield "FIRE: a hit"
    table.press("back")
    yield from menus(table)


def menus(table):
    table.press("ok")
    yield "Menu"
    for label in (
        "New game",
        "Not yet come up",
        "Remove a card",
        "History",
        "Odds for next draw",
        "Luck so far",
        "Scenarios",
        "Settings",
        "Lock set-up",
    ):
        table.choose(label)
        yield label
        table.press("back")
    table.choose("Tags")
    table.choose("Teach a set")
    table.choose("Playing cards")
    yield "Teaching a pack"
    table.press("draw")
    table.tap("04A1B2C3")
    yield "An unknown tag"


def one_draw(label, wanted=lambda _: True):
    def scene(table):
        table.draw_until(wanted)
        yield label

    return scene


def dice_bag(table):
    table.press("draw")
    yield "Dice bag"
    table.menu("Lose a unit")
    yield "Lose a unit"
    table.press("ok")
    yield "A correction"


def risus(table):
    table.press("draw")
    yield "Risus: initiative"
    table.draw_until(lambda acts: acts.activation.held > 1)
    yield "Risus: an HQ"
    table.turn(1)
    yield "Risus: giving"
    table.draw_until(lambda acts: acts.passed)
    yield "Risus: units with none"
    table.draw_until(lambda result: result.turn_ends)
    yield "Risus: the turn's end"


def skirmish(table):
    table.press("draw")
    yield "Wager: bidding"
    table.down("he")
    yield "Wager: a peek"
    for _ in range(2):
        table.press("ok")
        table.up("he")
        table.wait(1)
        table.down("he") if table.result.asked else None
    yield "Wager: bids in"
    table.press("draw")
    yield "Wager: the reveal"
    table.menu("Wounds")
    yield "Wounds"
    table.choose("Knight")
    yield "One model"
    table.choose("Wound, pestilence")
    yield "The ring to put on"
    table.menu("Units")
    yield "Units"


def the_box_itself(table):
    table.box.open(InvitationPage(table.box, Door(table.daemon.clock), "10.42.0.1", 8080))
    table.turn(1)
    yield "Inviting a phone"
    table.press("back")
    open_selftest(table.daemon)
    table.wait(0.1)
    yield "Self-test: the display"
    table.press("draw")
    yield "Self-test: the next check"
    table.undo()
    ShutDown().ask(table.box)
    table.wait(0.1)
    yield "Shut down"


def long_names():
    sides = (Side("Légion étrangère", 30), Side("Panzergrenadier-Division Großdeutschland", 8))
    return replace(named_scenario("portable"), sides=sides)


SCENES = (
    ("portable-damped", battle),
    ("portable-four-kings", one_draw("Four kings", lambda card: card.stop == (2, 4))),
    ("portable-alternate", one_draw("Passed over", lambda card: card.side and card.passed)),
    (long_names(), one_draw("A long name", lambda card: (card.value or 0) > 9)),
    (long_names(), one_draw("A longer name", lambda card: 0 < (card.value or 0) < 9)),
    ("alternating", one_draw("Alternating")),
    ("duel-dice", one_draw("Duel", lambda go: go.dice)),
    ("dice-bag", dice_bag),
    ("tea-break", one_draw("A named card", lambda card: card.side)),
    ("tea-break", one_draw("Tea break", lambda card: len(card.missed) > 4)),
    ("risus-method-2", risus),
    ("fantasy-skirmish", skirmish),
    ("wager", the_box_itself),
)


def screens():
    for scenario, scene in SCENES:
        with (
            TemporaryDirectory() as folder,
            Table(Path(folder), scenario, "7", WITH_SCANNER) as table,
        ):
            for label in scene(table):
                yield label, table.pixels()


def contact_sheet():
    shots = list(screens())
    width, height = (side * ZOOM + GAP for side in shots[0][1].size)
    rows = -(-len(shots) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * width + GAP, rows * (height + 8) + GAP), "#2b2f33")
    for place, (label, pixels) in enumerate(shots):
        x, y = GAP + place % ACROSS * width, GAP + place // ACROSS * (height + 8)
        zoomed = ImageOps.scale(pixels.convert("L"), ZOOM, Image.Resampling.NEAREST)
        sheet.paste(ImageOps.expand(zoomed, 3), (x - 3, y - 3))
        ImageDraw.Draw(sheet).text((x, y + zoomed.height + 5), label, "#c9d1d9", font_size=12)
    return sheet.quantize(16)


if __name__ == "__main__":
    contact_sheet().save(sys.argv[1], optimize=True)
