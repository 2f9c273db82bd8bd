"""The faces of deck, playing, unit and weapon cards."""

from collections.abc import Sequence
from typing import Final

from tablebox.colours import INKS
from tablebox.printing.lettering import BOLD
from tablebox.printing.liveries import Livery
from tablebox.printing.pen import BLACK, FAINT, GREY, Pen, octagon
from tablebox.printing.rings import radius_in_words
from tablebox.printing.sheets import HEIGHT, WIDTH
from tablebox.systems import face_of
from tablebox.tags import Kind
from tablebox_rules.action.cards import Measure, Rings, Weapon
from tablebox_rules.action.shots import column_for
from tablebox_rules.names import counted
from tablebox_rules.playing_cards import initials, rank_and_suit
from tablebox_rules.roster import Roster, Unit
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.base import units_for
from tablebox_rules.systems.deck import Card
from tablebox_rules.wounds import COLOURS

_FRAME, _LEFT = 3.0, 6.0
_INSIDE = WIDTH - 2 * _LEFT
_BODY_TOP, _CODE = 75.0, 26.0
_FOOT = _FRAME + _CODE + 1
_SHUFFLES = {None: "", "at-once": "Shuffle at once.", "turn-end": "Shuffle at the turn's end."}
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_OUTLINED: Final = 1


def deck_card(card: Card, livery: Livery, stop_rule: str, pen: Pen) -> None:
    _blank(pen, "card", card.name, card.side or ("Stop" if card.stop else "Event"), livery)
    room = _BODY_TOP - _FOOT - (28 if len(card.text) > 150 else 15 if card.text else 0)
    # In a deck of numbers, the side's name is already at the top.
    title = str(card.value).replace("-", "−") if card.name == f"{card.side} {card.value}" else ""
    size = 36 if title else 13
    pen.write(
        title or card.name, (_LEFT, _BODY_TOP), (_INSIDE, room), size, BOLD, "centre", middle=True
    )
    if card.text:
        top = _BODY_TOP - room
        pen.write(card.text, (_LEFT, top), (_INSIDE, top - _FOOT), 3.8, align="centre")
    units = units_for(card.value)
    notes = (
        f"{counted(units, 'unit acts', 'units act')}." if card.side else "",
        stop_rule if card.stop else "",
        _SHUFFLES[card.shuffle],
        "Starts out of play." if card.reserve else "",
    )
    _footnote(pen, notes)


def unit_card(unit: Unit, livery: Livery, scenario: Scenario, roster: Roster, pen: Pen) -> None:
    _blank(pen, "unit", unit.name, unit.side, livery)
    pen.write(unit.name, (_LEFT, _BODY_TOP), (_INSIDE, 13), 8, BOLD, middle=True)
    wounds = counted(scenario.wounds_of(unit), "wound")
    leadership = face_of(scenario).leadership(unit, roster)
    rows = [
        ("Rating", f"{unit.rating}, column {column_for(unit.rating, 0)[0]}"),
        ("Models", f"{unit.models}, with {wounds}{' each' * (unit.models > 1)}"),
        ("Attack", counted(unit.attack, "die", "dice")),
        ("Leadership", counted(leadership, "die", "dice") if leadership else ""),
        ("Weapons", ", ".join(unit.weapons)),
    ]
    _profile(pen, [row for row in rows if row[1]], top=_BODY_TOP - 14)
    notes = (
        f"Traits: {', '.join(unit.traits)}." if unit.traits else "",
        f"Under {unit.superior}." if unit.superior else "",
        "Starts in reserve." if unit.reserve else "",
    )
    _footnote(pen, notes)


def weapon_card(weapon: Weapon, rings: Rings, measure: Measure, pen: Pen) -> None:
    _blank(pen, "weapon", weapon.name, "HE weapon" if weapon.ring else "Weapon", Livery())
    pen.write(weapon.name, (_LEFT, _BODY_TOP), (_INSIDE, 13), 8, BOLD, middle=True)
    rows = [("Damage", f"{weapon.damage}, {COLOURS[weapon.damage]} wound ring")]
    if weapon.ring:
        radius = radius_in_words(rings.radius(weapon.ring), measure)
        rows[:0] = [("Burst", f"{weapon.ring}, radius {radius}"), ("Scatter", f"×{weapon.scatter}")]
    _profile(pen, rows, top=_BODY_TOP - 14)
    with pen.at(_LEFT + 11, _FRAME + _CODE / 2 + 0.5):
        if weapon.ring:
            pen.shape(octagon(9), 0.5)
        else:
            pen.frame((-9, -5), (18, 10), 0.5)
        pen.label("HE" if weapon.ring else "FIRE", (0, -2.1), 6, BOLD, "centre")


def playing_card(name: str, pen: Pen) -> None:
    """The code is on the face, which a scanner sees from below while the table sees the back."""
    rank, suit = initials(name)[:-1], rank_and_suit(name)[1]
    red = suit in ("hearts", "diamonds")
    ink = INKS["red"] if red else BLACK
    pen.code("card", name, ((WIDTH - 30) / 2, (HEIGHT - 30) / 2), 30)
    for x, y, turned in ((0, 0, 0), (WIDTH, HEIGHT, 180)):
        with pen.at(x, y, turned):
            pen.label(rank, (10, HEIGHT - 13), 11, BOLD, "centre", ink)
            pen.label(name, (WIDTH / 2, HEIGHT - 27), 3.8, align="centre", ink=ink)
            pen.canvas.setFont("ZapfDingbats", 10)
            pen.canvas.setStrokeColor(ink)
            pen.canvas.setLineWidth(0.5)
            pen.canvas.drawCentredString(10, HEIGHT - 23, _SUITS[suit], _OUTLINED if red else None)


def _blank(pen: Pen, kind: Kind, name: str, heading: str, livery: Livery) -> None:
    """The frame, heading and code that most cards share."""
    pen.frame((_FRAME, _FRAME), (WIDTH - 2 * _FRAME, HEIGHT - 2 * _FRAME), 0.6, livery.ink)
    pen.line((_FRAME, _BODY_TOP + 1), (WIDTH - _FRAME, _BODY_TOP + 1), 0.3, livery.ink)
    indent = 7.5 if livery.emblem else 0
    if livery.emblem:
        with pen.at(_LEFT + 2.6, _BODY_TOP + 5.4):
            pen.shape([(2.6 * x, 2.6 * y) for x, y in livery.emblem], 0.1, livery.ink, solid=True)
    pen.write(
        heading, (_LEFT + indent, _BODY_TOP + 9.4), (_INSIDE - indent, 8), 5.5, BOLD, middle=True
    )
    pen.code(kind, name, (WIDTH - _FRAME - _CODE - 0.5, _FRAME + 0.5), _CODE)


def _footnote(pen: Pen, notes: Sequence[str]) -> None:
    text = " ".join(notes)
    pen.write(text, (_LEFT, _FOOT - 3), (_INSIDE - _CODE + 2, _CODE - 5), 4, middle=True)


def _profile(pen: Pen, rows: Sequence[tuple[str, str]], top: float) -> None:
    """A long value may take all the room that the rows after it do not need."""
    for place, (label, value) in enumerate(rows, start=1):
        pen.line((_LEFT, top), (WIDTH - _LEFT, top), 0.1, FAINT)
        pen.label(label, (_LEFT, top - 3.6), 2.9, ink=GREY)
        room = top - _FOOT - 5 * (len(rows) - place) - 0.6
        top -= 0.9 + pen.write(value, (_LEFT + 15, top - 0.45), (_INSIDE - 15, room), 3.4)
