"""A setting that can be dialled on the box or typed by name."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tablebox_rules.names import find
from tablebox_rules.values import Refused


def plainly(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


class Field(NamedTuple):
    label: str
    choices: Sequence[Any]
    value: Any
    put: Callable[[Any], object]
    show: Callable[[Any], str] = plainly

    @property
    def shown(self) -> str:
        return self.show(self.value)

    def step(self, steps: int) -> None:
        """Words come round again; numbers stop at their ends."""
        place = (self.choices.index(self.value) if self.value in self.choices else 0) + steps
        if isinstance(self.choices, range):
            place = max(0, min(place, len(self.choices) - 1))
        self.put(self.choices[place % len(self.choices)])

    def enter(self, text: str) -> None:
        choices = {plainly(choice): choice for choice in self.choices}
        text = {"true": "yes", "on": "yes", "false": "no", "off": "no"}.get(text.lower(), text)
        if isinstance(self.choices, range) and text not in choices:
            raise Refused(f"{self.label} goes from {self.choices[0]} to {self.choices[-1]}.")
        self.put(choices[find(text, choices, f"value for {self.label.lower()}")])
