"""The menu item that powers the Pi off, once it has been confirmed."""

import signal

from tablebox.controls.box import Box
from tablebox.controls.pages import Page
from tablebox.screens.layouts import Listing, Screen, wrapped
from tablebox_hardware.devices import Button


class ShutDown:
    confirmed = False

    def ask(self, box: Box) -> None:
        box.open(_ShutDownPage(box, self))

    def confirm(self) -> None:
        self.confirmed = True
        signal.raise_signal(signal.SIGTERM)  # end as systemd would have us: the game closed first


class _ShutDownPage(Page):
    def __init__(self, box: Box, shut_down: ShutDown) -> None:
        super().__init__(box)
        self._shut_down = shut_down

    def screen(self) -> Screen:
        advice = "The game is saved. When the screen goes dark, wait ten seconds, then unplug."
        return Listing("Shut down?", tuple(wrapped([advice])), hint="DRAW shut down  BACK stay")

    def press(self, button: Button) -> None:
        if button is Button.DRAW:
            self._shut_down.confirm()
        else:
            super().press(button)
