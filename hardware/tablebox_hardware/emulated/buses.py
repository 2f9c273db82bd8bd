"""What lies between the display driver and an emulated chip."""

import errno
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any

from tablebox_hardware.emulated.chip import EmulatedChip
from tablebox_hardware.oled.links import I2cLink, Link
from tablebox_hardware.wiring import Oled

_DATA_FOLLOWS = 0x40
_replacing_smbus = Lock()


class DirectLink:
    """A luma serial interface that needs nothing from the operating system."""

    def __init__(self, chip: EmulatedChip) -> None:
        self._chip = chip

    def command(self, *codes: int) -> None:
        self._chip.write(bytes(codes), is_data=False)

    def data(self, data: Sequence[int]) -> None:
        self._chip.write(bytes(data), is_data=True)

    def status(self) -> int | None:
        return self._chip.status()

    def cleanup(self) -> None:
        """There is nothing to release."""


class EmulatedSMBus:
    def __init__(self, chip: EmulatedChip, address: int) -> None:
        self._chip, self._address = chip, address

    def write_i2c_block_data(self, address: int, control: int, payload: Sequence[int]) -> None:
        if address != self._address:
            raise OSError(errno.EIO, "Input/output error")
        self._chip.write(bytes(payload), is_data=bool(control & _DATA_FOLLOWS))

    def i2c_rdwr(self, message: Any) -> None:
        sent = bytes(message)
        self.write_i2c_block_data(message.addr, sent[0], sent[1:])

    def read_byte_data(self, address: int, _control: int) -> int:
        if address != self._address or (status := self._chip.status()) is None:
            raise OSError(errno.EIO, "Input/output error")
        return status

    def close(self) -> None:
        """There is nothing to release."""


class EmulatedSpiDev:
    def __init__(self, chip: EmulatedChip, dc_is_high: Callable[[], bool]) -> None:
        self._chip, self._dc_is_high = chip, dc_is_high

    def open(self, _port: int, _device: int) -> None:
        """It is always there."""

    def writebytes(self, payload: Sequence[int]) -> None:
        self._chip.write(bytes(payload), is_data=self._dc_is_high())

    def close(self) -> None:
        """There is nothing to release."""


def managed_i2c(oled: Oled, bus: EmulatedSMBus) -> Link:
    """luma sends long blocks only on a bus that it opened itself, so let it open this one."""
    import smbus2

    library: Any = smbus2
    with _replacing_smbus:
        real, library.SMBus = library.SMBus, lambda _port: bus
        try:
            return I2cLink(oled)
        finally:
            library.SMBus = real
