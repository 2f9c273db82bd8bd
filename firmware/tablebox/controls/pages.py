"""The kinds of page that everything else is made from: menus, forms and text to read."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tablebox.fields import Field
from tablebox.screens.layouts import Listing, Rows, Screen, wrapped
from tablebox.tags import Meaning
from tablebox_hardware.devices import Button

if TYPE_CHECKING:
    from tablebox.controls.box import Box

_ROWS = 4
_TEXT_LINES = 6
_LONGEST_MENU = 30


class Page:
    """By default BACK closes a page, and the three big buttons return to the game."""

    def __init__(self, box: "Box") -> None:
        self.box = box

    def screen(self) -> Screen:
        raise NotImplementedError

    def press(self, button: Button) -> None:
        if button is Button.OK:
            self.push()
        elif button is Button.BACK:
            self.box.close_page()
        else:
            self.box.go_home()

    def push(self) -> None:
        self.box.close_page()

    def release(self, button: Button) -> None:
        pass

    def turn(self, steps: int) -> None:
        pass

    def tap(self, tag: str) -> None:
        self.box.read_tag(tag)

    def use(self, meaning: Meaning) -> bool:
        """Take a known tag, if this page has its own use for it."""
        return False


class Item(NamedTuple):
    label: str
    action: Callable[[], object]
    value: str = ""


class Menu(Page):
    def __init__(self, box: "Box", title: str, items: Sequence[Item], verb: str = "choose") -> None:
        super().__init__(box)
        self.title, self.verb, self.cursor = title, verb, 0
        self.items = items
        while len(self.items) > _LONGEST_MENU:
            starts = range(0, len(self.items), _LONGEST_MENU)
            self.items = [self._part(self.items[at : at + _LONGEST_MENU]) for at in starts]

    def _part(self, items: Sequence[Item]) -> Item:
        """A long list is taken in parts, so that no item is many turns away."""
        open_part = partial(self.box.open_menu, self.title, items, self.verb)
        return Item(items[0].label, open_part, "…")

    def screen(self) -> Screen:
        rows = [(item.label, item.value) for item in self.items]
        return rows_screen(self.title, rows, self.cursor, f"push {self.verb}  BACK leave")

    def turn(self, steps: int) -> None:
        self.cursor = (self.cursor + steps) % len(self.items)

    def push(self) -> None:
        self.items[self.cursor].action()


class Form(Page):
    """The dial changes a field, and its push moves to the next."""

    title = ""
    hint = ""
    cursor = 0

    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def screen(self) -> Screen:
        rows = [(field.label, field.shown) for field in self.fields()]
        return rows_screen(self.title, rows, self.cursor, self.hint, editing=True)

    def turn(self, steps: int) -> None:
        field = self.fields()[self.cursor]
        field.step(steps)
        # The change may have added fields above this one, or taken some away.
        self.cursor = [other.label for other in self.fields()].index(field.label)

    def push(self) -> None:
        self.cursor = (self.cursor + 1) % len(self.fields())


class Text(Page):
    def __init__(self, box: "Box", title: str, paragraphs: Iterable[str]) -> None:
        super().__init__(box)
        self.title, self.top = title, 0
        self.lines = wrapped(paragraphs, indent=" ")

    def screen(self) -> Screen:
        shown = tuple(self.lines[self.top : self.top + _TEXT_LINES])
        if len(shown) == len(self.lines):
            return Listing("", shown, corner=self.title, hint="BACK leave")
        place = f"{self.top + len(shown)}/{len(self.lines)}"
        return Listing("", shown, corner=self.title, number=place, hint="dial scroll  BACK leave")

    def turn(self, steps: int) -> None:
        self.top = clamped(self.top + steps, len(self.lines) - _TEXT_LINES)


def clamped(value: int, most: int) -> int:
    return max(0, min(value, most))


def rows_screen(
    title: str, rows: Sequence[tuple[str, str]], cursor: int, hint: str, editing: bool = False
) -> Rows:
    """Rows go a screenful at a time, so that most turns of the dial redraw only two of them."""
    top = cursor - cursor % _ROWS
    place = f"{cursor + 1}/{len(rows)}" if len(rows) > _ROWS else ""
    shown = tuple(rows[top : top + _ROWS])
    return Rows(shown, cursor - top, editing, corner=title, number=place, hint=hint)
