"""Devices emulated at the wire, for the real drivers to run on."""

from tablebox_hardware.emulated.board import EmulatedBoard

__all__ = ["EmulatedBoard"]
