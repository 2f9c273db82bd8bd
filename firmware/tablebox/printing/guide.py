"""One page that says what each control does in this scenario."""

from collections.abc import Iterator

from tablebox.printing.lettering import BOLD
from tablebox.printing.pen import GREY, Pen
from tablebox.systems import face_of
from tablebox_rules.action.cards import RATINGS
from tablebox_rules.action.shots import column_for
from tablebox_rules.scenario import Scenario
from tablebox_rules.wounds import COLOURS

_MARGIN, _KEY = 16.0, 28.0
_TALLEST_ROW = 11.0
_HEADING_ROWS = 1.2


def guide_page(scenario: Scenario, pen: Pen) -> None:
    width, top = pen.width - 2 * _MARGIN, pen.height - _MARGIN
    top -= pen.write(scenario.title, (_MARGIN, top), (width, 13), 10, BOLD)
    top -= pen.write(scenario.description, (_MARGIN, top), (width, 14), 4.2, ink=GREY)
    sections = dict(_sections(scenario))
    count = sum(len(rows) + _HEADING_ROWS for rows in sections.values())
    step = min((top - _MARGIN) / count, _TALLEST_ROW)
    for heading, rows in sections.items():
        top -= step * _HEADING_ROWS
        pen.label(heading, (_MARGIN, top + 2.8), 5, BOLD)
        pen.line((_MARGIN, top + 1), (_MARGIN + width, top + 1), 0.35)
        for control, effect in rows:
            middle = top - step / 2
            pen.frame((_MARGIN, middle - 3), (_KEY, 6), 0.25, GREY)
            pen.label(control, (_MARGIN + _KEY / 2, middle - 1.3), 3.7, BOLD, "centre")
            room = (width - _KEY - 4, step)
            pen.write(effect, (_MARGIN + _KEY + 4, top), room, 3.7, middle=True)
            top -= step


def _sections(scenario: Scenario) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    yield "Who acts", face_of(scenario).guide(scenario)
    columns = ", ".join(f"{rating} {column_for(rating, 0)[0]}" for rating in RATINGS)
    yield (
        "A grenade or shell: three presses",
        [
            ("HE", "Shows the last shot. The dial changes a field, and a push moves to the next."),
            (
                "HE again",
                "Shows where it lands. Lay the ring there, and dial the figures inside it.",
            ),
            ("HE once more", "Lists each figure's fate. BACK returns to whoever was acting."),
        ],
    )
    yield (
        "Direct fire: two presses",
        [
            (
                "FIRE",
                f"Shows the last shot. The rating sets the column ({columns}); a shift moves it.",
            ),
            ("FIRE again", "Shows a miss, or which figure is hit, where and how badly."),
        ],
    )
    firer = "a unit or weapon" if scenario.names_units else "a weapon"
    yield (
        "With printed cards",
        [
            (
                "Scan",
                f"The card of {firer} does the work of the first press, and fills in the shot.",
            ),
            (
                "Scan again",
                "Action cards take the place of each later press. The box asks for more.",
            ),
        ],
    )
    if scenario.names_units:
        rings = ", ".join(f"{colour} {damage}" for damage, colour in COLOURS.items())
        yield (
            "Wounds",
            [
                (
                    "Push the dial",
                    "After a hit, puts it on a model. Scanning the unit's card does the same.",
                ),
                ("Rings", f"One for each wound: {rings}."),
            ],
        )
    yield (
        "At any time",
        [
            ("Push the dial", "Opens the menu, for losses, the history, the odds and a new game."),
            ("BACK", "Closes a menu, or cancels a shot."),
            ("Hold BACK", "Undoes the last step. Drawing again gives the same result."),
        ],
    )
