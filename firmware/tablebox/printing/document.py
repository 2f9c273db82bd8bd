"""Planning every page, and only then drawing them."""

import threading
from collections.abc import Collection, Iterator
from functools import partial
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tablebox.printing import CREATOR, MAX_PAGES, PARTS, Part
from tablebox.printing.action_cards import action_card
from tablebox.printing.cards import deck_card, playing_card, unit_card, weapon_card
from tablebox.printing.guide import guide_page
from tablebox.printing.lettering import tidy
from tablebox.printing.liveries import liveries
from tablebox.printing.pen import Drawing, Pen, Point
from tablebox.printing.rings import ring_pages
from tablebox.printing.sheets import sheets
from tablebox.systems import face_of
from tablebox_rules.action.cards import Measure
from tablebox_rules.casualties import has_named_units
from tablebox_rules.game import new_game
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Refused

# reportlab's fonts are shared, and cannot be embedded by two threads at once.
_ONE_AT_A_TIME = threading.Lock()


def document(scenario: Scenario, paper: Point, measure: Measure, parts: Collection[Part]) -> bytes:
    plan = {
        part: pages for part, pages in _plan(scenario, paper, measure) if pages and part in parts
    }
    if not plan:
        wanted = " or ".join(part for part in PARTS if part in parts)
        raise Refused(f"{scenario.title} has no {wanted or 'part'} to print.")
    if (total := sum(map(len, plan.values()))) > MAX_PAGES:
        counts = ", ".join(f"{part} {len(pages)}" for part, pages in plan.items())
        each_fits = all(len(pages) <= MAX_PAGES for pages in plan.values())
        raise Refused(
            f"That would be {total} pages ({counts}), and the most is {MAX_PAGES}. "
            + ("Print fewer parts at once." if each_fits else "Leave out the longest part.")
        )
    with _ONE_AT_A_TIME:
        return _drawn(plan, scenario.title, paper)


def _plan(
    scenario: Scenario, paper: Point, measure: Measure
) -> Iterator[tuple[Part, list[Drawing]]]:
    game, face, title = new_game(scenario), face_of(scenario), scenario.title
    livery = liveries(game.roster.side_names)
    yield "guide", [partial(guide_page, scenario)]
    yield "rings", ring_pages(scenario.rings, measure, paper)

    cards, stop_rule = face.cards(scenario, game), face.stop_rule(scenario)
    designs = {card: partial(deck_card, card, livery[card.side], stop_rule) for card in set(cards)}
    deck = sheets(f"{title}: deck", [designs[card] for card in cards])
    pack = [partial(playing_card, name) for name in face.playing_cards]
    yield "deck", deck + sheets("Playing cards, for thick card or opaque sleeves", pack)

    numbered = enumerate(game.action_deck.cards, start=1)
    yield "action", sheets(f"{title}: action deck", [partial(action_card, *c) for c in numbered])

    named = (side.name for side in game.roster.sides if has_named_units(scenario, side))
    units = (unit for side in named for unit in game.roster.chains[side])
    unit_cards = [partial(unit_card, u, livery[u.side], scenario, game.roster) for u in units]
    yield "units", sheets(f"{title}: units", unit_cards)

    weapons = [partial(weapon_card, w, scenario.rings, measure) for w in scenario.armoury.values()]
    yield "weapons", sheets(f"{title}: weapons", weapons)


def _drawn(plan: dict[Part, list[Drawing]], title: str, paper: Point) -> bytes:
    pdf = BytesIO()
    size = (paper[0] * mm, paper[1] * mm)
    canvas = Canvas(pdf, size, invariant=True)
    canvas.setTitle(tidy(title))
    canvas.setAuthor("")
    canvas.setSubject(", ".join(plan))
    canvas.setCreator(CREATOR)
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, paper)
    for part, pages in plan.items():
        canvas.bookmarkPage(part)
        canvas.addOutlineEntry(part.capitalize(), part)
        for page in pages:
            canvas.scale(mm, mm)
            page(pen)
            canvas.showPage()
    canvas.save()
    return pdf.getvalue()
