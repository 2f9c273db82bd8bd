"""Starting a game on the box, and going back to an earlier one."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tablebox.controls.pages import Form, Item
from tablebox.fields import Field
from tablebox.files.scenarios import BUILT_IN, files_in, load_scenario, named_scenario
from tablebox.setup import Draft
from tablebox_hardware.devices import Button
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Refused

if TYPE_CHECKING:
    from tablebox.controls.box import Box


class NewGamePage(Form):
    title = "New game"
    hint = "DRAW start  push field"

    def __init__(self, box: "Box", scenario: Scenario) -> None:
        super().__init__(box)
        self._draft = Draft(scenario)

    def fields(self) -> Sequence[Field]:
        return self._draft.fields()

    def press(self, button: Button) -> None:
        if button is Button.DRAW:
            self.box.session.start(self._draft.scenario)
            self.box.go_home()
        else:
            super().press(button)


def open_new_game(box: "Box") -> None:
    box.open(NewGamePage(box, box.session.scenario))


def open_scenario(box: "Box", name: str) -> None:
    box.require_unlocked()
    box.open(NewGamePage(box, named_scenario(name, box.session.scenario_folder)))


def open_scenarios(box: "Box") -> None:
    own = files_in(box.session.scenario_folder)
    items = []
    for name, path in own.items():
        try:
            items.append(Item(load_scenario(path).title, partial(open_scenario, box, name)))
        except Refused as fault:
            items.append(Item(name, partial(box.open_text, path.name, [str(fault)]), "error"))
    built_in = [Item(name, partial(open_scenario, box, name)) for name in files_in(BUILT_IN)]
    built_in = [item for item in built_in if item.label not in own]
    if items:
        items.append(Item("Built in", partial(box.open_menu, "Built in", built_in), "…"))
    box.open_menu("Scenarios", items or built_in)


def open_earlier_games(box: "Box") -> None:
    today = box.session.journal.summary().started[:10]

    def when(started: str) -> str:
        return started[11:] if started.startswith(today) else started[5:10]

    items = [
        Item(f"{number} {summary.title}", partial(_resume, box, number), when(summary.started))
        for number, summary in box.session.library.summaries()
        if number != box.session.number
    ]
    if not items:
        raise Refused("This is the only game so far.")
    box.open_menu("Earlier games", items, "resume")


def _resume(box: "Box", number: int) -> None:
    box.session.resume(number)
    box.go_home()
