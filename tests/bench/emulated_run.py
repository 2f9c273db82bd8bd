"""`tablebox run` itself, on an emulated board. It prints each stage as it gets there."""

import sys

from tablebox.cli import main, run
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.wiring import Wiring


class AnnouncingBoard(EmulatedBoard):
    def __init__(self):
        super().__init__(Wiring(), pi_path=True)

    def require_gpio(self):
        pass

    def open_panel(self, *arguments):
        assert self.chip.on
        print("screen", flush=True)
        panel = super().open_panel(*arguments)
        print("buttons", flush=True)
        self.watch(lambda: print("output", flush=True))
        return panel


run.Pi = AnnouncingBoard
main(["run", *sys.argv[1:]])
