"""The 40-pin header, on gpiozero's mock pins."""

from collections.abc import Callable

from gpiozero.pins.mock import MockFactory, MockPin


class _WatchedPin(MockPin):  # type: ignore[misc]
    def _set_state(self, value: bool) -> None:
        before = self.state
        super()._set_state(value)
        self.clear_states()  # a mock pin would remember every change for ever
        if self.state != before:
            self.factory.output_changed(self._number, self.state)


class Header(MockFactory):  # type: ignore[misc]
    def __init__(self, output_changed: Callable[[int, bool], None]) -> None:
        super().__init__(pin_class=_WatchedPin)
        self.output_changed = output_changed
        for number in range(28):  # made now, so that two threads never make the same one
            self.pin(number)

    def is_high(self, number: int) -> bool:
        """Whether the Pi drives this pin high."""
        pin = self.pin(number)
        return bool(pin.function == "output" and pin.state)

    def set_contact(self, number: int, closed: bool, bounces: int) -> None:
        """Move a switch that is wired between this pin and ground."""
        pin = self.pin(number)
        if pin.pull != "up":  # the panel is not open yet; its pull-up must not undo this
            pin.pull = "up"
        if pin.state == closed:
            for grounded in [closed, not closed] * bounces + [closed]:
                (pin.drive_low if grounded else pin.drive_high)()
            pin.clear_states()
