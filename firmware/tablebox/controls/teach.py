"""Teaching the box what tags mean."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tablebox.controls.pages import Item, Page
from tablebox.files.scenarios import scenario_names
from tablebox.screens.layouts import Headline, Screen
from tablebox.systems import face_of
from tablebox.tags import TAG_BUTTONS, Kind, Meaning
from tablebox_rules.names import counted
from tablebox_rules.playing_cards import RANKS, SUITS
from tablebox_rules.values import MAX_NAME, Refused

if TYPE_CHECKING:
    from tablebox.controls.box import Box


def teachable(box: "Box") -> dict[str, list[Meaning]]:
    """All that a tag could be taught to mean, in the sets that one would teach together."""
    session = box.session
    scenario, game = session.scenario, session.game
    pack = [f"{rank} of {suit}" for suit in SUITS for rank in (RANKS[0], *RANKS[:0:-1])]
    sets: dict[str, tuple[Kind, Sequence[object]]] = {
        "Playing cards": ("card", [*pack, "joker", "joker"]),
        "This game's cards": ("card", [c.name for c in face_of(scenario).cards(scenario, game)]),
        "Action cards": ("action", range(1, len(game.action_deck.cards) + 1)),
        "Units": ("unit", list(game.roster.by_name) if scenario.names_units else []),
        "Weapons": ("weapon", list(scenario.armoury)),
        "Players": ("player", game.roster.side_names),
        "Scenarios": ("scenario", scenario_names(session.scenario_folder)),
        "Buttons": ("button", TAG_BUTTONS),
    }
    return {
        label: [Meaning(kind, str(name)[:MAX_NAME]) for name in names]
        for label, (kind, names) in sets.items()
        if names
    }


def open_tag_menu(box: "Box") -> None:
    passes = [
        Item(label, partial(box.open, GuidedPass(box, meanings)))
        for label, meanings in teachable(box).items()
    ]
    items = [
        Item("Teach a set", partial(box.open_menu, "Teach a set", passes)),
        Item("Teach one tag", partial(box.open, AwaitTag(box))),
        Item("List tags", partial(_open_list, box)),
    ]
    box.open_menu("Tags", items)


def offer_to_teach(box: "Box", tag: str) -> None:
    if box.session.preferences.lock:
        raise Refused("Unknown tag. Unlock set-up to teach it.")
    box.go_home()
    known = box.tags.bound().get(tag)
    items = [
        Item(label, partial(_open_meanings, box, tag, label, meanings))
        for label, meanings in teachable(box).items()
    ]
    if known:
        items.append(Item("Forget this tag", partial(_forget, box, tag)))
    box.open_menu(f"Now: {known.name}" if known else "New tag. Teach as", items)


class GuidedPass(Page):
    """Asks for each card of a set in turn, and saves each as it is tapped."""

    def __init__(self, box: "Box", meanings: Sequence[Meaning]) -> None:
        super().__init__(box)
        self._meanings, self._place = meanings, 0
        self._taught: dict[str, int] = {}

    def screen(self) -> Screen:
        wanted = self._meanings[self._place]
        name = f"action card {wanted.name}" if wanted.kind == "action" else wanted.name
        place = f"{self._place + 1}/{len(self._meanings)}"
        hint = "dial skip  BACK finish"
        return Headline(
            name, "", "Tap it on the reader", (), corner="Teach", number=place, hint=hint
        )

    def turn(self, steps: int) -> None:
        self._place = (self._place + steps) % len(self._meanings)

    def push(self) -> None:
        self.turn(1)

    def tap(self, tag: str) -> None:
        # A card that is tapped twice must not also become the next one.
        if self._taught.get(tag) == self._place - 1:
            raise Refused(f"That tag is the {self._meanings[self._place - 1].name}.")
        self.box.tags.teach({tag: self._meanings[self._place]})
        self._taught[tag] = self._place
        self._place += 1
        if self._place == len(self._meanings):
            self.box.go_home()
            self.box.tell(f"{counted(len(self._taught), 'tag')} taught.")


class AwaitTag(Page):
    def screen(self) -> Screen:
        return Headline(
            "Tap a tag", "", "to teach or change it", (), corner="Teach", hint="BACK leave"
        )

    def tap(self, tag: str) -> None:
        offer_to_teach(self.box, tag)


def _open_list(box: "Box") -> None:
    items = [
        Item(meaning.name, partial(offer_to_teach, box, tag), meaning.kind)
        for tag, meaning in box.tags.bound().items()
    ]
    if not items:
        raise Refused("No tag has been taught yet.")
    box.open_menu("Tags", items, "change")


def _open_meanings(box: "Box", tag: str, title: str, meanings: Sequence[Meaning]) -> None:
    items = [Item(m.name, partial(_teach, box, tag, m)) for m in dict.fromkeys(meanings)]
    box.open_menu(title, items, "teach")


def _teach(box: "Box", tag: str, meaning: Meaning) -> None:
    box.tags.teach({tag: meaning})
    box.go_home()
    box.tell("Taught. Tap it again to use it.")


def _forget(box: "Box", tag: str) -> None:
    box.tags.forget(tag)
    box.go_home()
    box.tell("Tag forgotten.")
