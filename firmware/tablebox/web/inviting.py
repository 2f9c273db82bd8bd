"""The page on the box that shows a code to join by."""

from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr
import segno
from PIL import Image
from PIL.ImageDraw import ImageDraw

from tablebox.controls.box import Box
from tablebox.controls.pages import Page
from tablebox.screens.layouts import Screen, clipped
from tablebox.screens.lettering import BOLD, SMALL, write
from tablebox.screens.paint import RIGHT, paint_body, small_line
from tablebox.web.door import Door, Guest
from tablebox.web.taps import roles
from tablebox_hardware.devices import HEIGHT

_MODULE_PIXELS = 2
_TEXT_LEFT = HEIGHT + 2


class Invitation(Screen, frozen=True):
    role: str
    code: str
    host: str
    port: int
    news: str

    @property
    def link(self) -> str:
        return f"http://{self.host}:{self.port}/#{self.code}"


@paint_body.register
def _invitation(screen: Invitation, draw: ImageDraw) -> None:
    columns = SMALL.columns(RIGHT - _TEXT_LEFT)
    draw.bitmap((0, 0), qr_code(screen.link), fill=255)
    write(draw, _TEXT_LEFT, 23, screen.code, BOLD)
    cut = screen.host.rfind(".", 0, columns) + 1 if len(screen.host) > columns else columns
    address = (screen.host[:cut], f"{screen.host[cut:]}:{screen.port}")
    lines = (screen.role.upper(), "", "", *address, screen.news, "dial role", "BACK leave")
    for row, line in enumerate(lines):
        small_line(draw, row, clipped(line, columns), _TEXT_LEFT)


@lru_cache(maxsize=1)
def qr_code(link: str) -> Image.Image:
    """Dark on lit, as high as the display. Version 3 holds 53 bytes and leaves a lit margin."""
    code = segno.make_qr(link, version=3)
    dark = b"".join(map(bytes, code.matrix_iter(scale=_MODULE_PIXELS, border=0)))
    side = len(code.matrix) * _MODULE_PIXELS
    image, margin = Image.new("1", (HEIGHT, HEIGHT), 255), (HEIGHT - side) // 2
    image.paste(0, (margin, margin), Image.frombytes("1", (side, side), dark, "raw", "1;8"))
    return image


def own_addresses() -> list[str]:
    """This machine's addresses, Wi-Fi first. Asking sends nothing and needs no route."""
    found = [
        (not adapter.name.startswith("wl"), address.is_link_local, address.packed[0] == 172, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback
    ]  # 172 is last because it is most often a network of containers
    return [address for *_, address in sorted(found)]


class InvitationPage(Page):
    def __init__(self, box: Box, door: Door, host: str, port: int) -> None:
        super().__init__(box)
        self._door, self._host, self._port = door, host, port
        self._roles, self._place, self._news = roles(box.session), 0, ""

    def screen(self) -> Screen:
        role = self._roles[self._place]
        return Invitation(str(role), self._door.code_for(role), self._host, self._port, self._news)

    def turn(self, steps: int) -> None:
        self._place = (self._place + steps) % len(self._roles)

    def joined(self, guest: Guest) -> None:
        """Go on to the next seat, but never by itself to the umpire's code."""
        self._news = f"No. {guest.number} is in"
        if self._place:
            self._place = self._place + 1 if self._place + 2 < len(self._roles) else 0
