"""The main menu, the box's own settings, and the lock."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tablebox import views
from tablebox.controls import casualties, setup, teach
from tablebox.controls.pages import Form, Item
from tablebox.fields import Field
from tablebox.session import Session
from tablebox.setup import preference_fields
from tablebox.systems import face_of
from tablebox_hardware.devices import Button
from tablebox_rules.play import Shuffle
from tablebox_rules.values import Refused

if TYPE_CHECKING:
    from tablebox.controls.box import Box


def open_main_menu(box: "Box") -> None:
    session = box.session
    locked = bool(session.preferences.lock)

    def page(label: str, action: Callable[["Box"], object]) -> Item:
        return Item(label, partial(action, box))

    def text(label: str, view: Callable[[Session], list[str]]) -> Item:
        return Item(label, lambda: box.open_text(label, view(session)))

    items = [] if locked else [page("New game", setup.open_new_game)]
    if session.game.roster.units:
        items.insert(0, page("Lose a unit", casualties.open_loss_menu))
        items.append(page("Add a unit", casualties.open_reinforcement_menu))
    if session.scenario.names_units:
        items += [page("Wounds", casualties.open_wound_menu), text("Units", views.units)]
    items += face_of(session.scenario).menu(box)
    items += [
        Item("Shuffle the rest", partial(box.do, Shuffle())),
        Item("History", box.open_history),
        text("Odds for next draw", views.odds),
        text("Luck so far", views.luck),
    ]
    if not locked:
        items += [
            page("Scenarios", setup.open_scenarios),
            page("Earlier games", setup.open_earlier_games),
            page("Tags", teach.open_tag_menu),
            Item("Settings", partial(box.open, SettingsPage(box))),
            *(page(extra.label, extra.action) for extra in box.extras),
        ]
    items.append(
        Item("Unlock set-up" if locked else "Lock set-up", partial(box.open, LockPage(box)))
    )
    box.open_menu(session.scenario.title, items)


class SettingsPage(Form):
    title = "Settings"
    hint = "push field  BACK leave"

    def fields(self) -> Sequence[Field]:
        return preference_fields(self.box.session)


class LockPage(Form):
    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._digits = [0, 0, 0]
        self._code = box.session.preferences.lock
        self.title = "Dial the code" if self._code else "Choose a code"
        self.hint = f"DRAW {'unlock' if self._code else 'lock'}  push field"

    def fields(self) -> Sequence[Field]:
        return [
            Field(f"Digit {place + 1}", range(10), digit, partial(self._digits.__setitem__, place))
            for place, digit in enumerate(self._digits)
        ]

    def press(self, button: Button) -> None:
        if button is not Button.DRAW:
            super().press(button)
            return
        dialled = "".join(map(str, self._digits))
        if self._code not in (None, dialled):
            raise Refused("That is not the code.")
        self.box.session.prefer(lock=None if self._code else dialled)
        self.box.go_home()
        self.box.tell("Set-up is open." if self._code else "Set-up is locked.")
