"""The site that phones join. Every route but joining needs a role that the box has granted."""

import asyncio
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from tablebox.controls.box import Box
from tablebox.controls.pages import Item
from tablebox.daemon import Daemon
from tablebox.web.door import Door, Guest, TooManyGuesses
from tablebox.web.feed import Parts
from tablebox.web.inviting import InvitationPage, own_addresses
from tablebox.web.server import Site, ask, body_of, reply, web_loop
from tablebox.web.table import Table
from tablebox.web.taps import Tap, take
from tablebox.web.umpire import Umpire
from tablebox_rules.values import Refused

MAX_CONNECTIONS = 128
_KEY_SECONDS = 7 * 24 * 3600


class Phones:
    def __init__(self, daemon: Daemon, address: str, port: int) -> None:
        self._daemon, self._address = daemon, address
        self._hosts()  # refuses if there is no network
        self.door, self.table = Door(daemon.clock), Table(daemon)
        self._umpire = Umpire(daemon)
        routes = [
            web.post("/join", self._join),
            web.get("/role", self._role),
            web.get("/table", self._follow),
            web.post("/tap", self._tap),
            *(
                web.route(method, f"/umpire/{path}", self._for_umpires(handler))
                for method, path, handler in self._umpire.routes()
            ),
        ]
        name = socket.gethostname().lower().partition(".")[0]
        self._site = Site(_listener(address, port), "phones", routes, [name, f"{name}.local"])
        self.port = self._site.port
        self._cookie = f"tablebox-{self.port}"

    def close(self) -> Future[None]:
        self.door.revoke(*self.door.guests())
        return asyncio.run_coroutine_threadsafe(self._close(), web_loop())

    def open_menu(self, box: Box, turn_off: Callable[[], None]) -> None:
        items = [
            Item("Invite", partial(self.invite, box)),
            Item("Remove a phone", partial(self._open_guests, box)),
            Item("Invite by address", partial(self._open_hosts, box)),
            Item("Turn off", turn_off),
        ]
        box.open_menu("Phones are on", items)

    def invite(self, box: Box, host: str | None = None) -> None:
        box.open(InvitationPage(box, self.door, host or self._hosts()[0], self.port))

    def _hosts(self) -> list[str]:
        hosts = own_addresses() if self._address == "0.0.0.0" else [self._address]
        if not hosts:
            raise Refused("The box is on no network. Join one, or make it a hotspot.")
        return hosts

    def _open_hosts(self, box: Box) -> None:
        items = [Item(host, partial(self.invite, box, host)) for host in self._hosts()]
        box.open_menu("The box's addresses", items)

    def _open_guests(self, box: Box) -> None:
        def remove(guest: Guest) -> None:
            self.door.revoke(guest)
            web_loop().call_soon_threadsafe(self.table.feed.changed)
            box.close_page()
            box.tell(f"No. {guest.number} is removed.")

        items = [
            Item(f"No. {guest.number}", partial(remove, guest), str(guest.role))
            for guest in self.door.guests()
        ]
        box.open_menu("Remove a phone", items, "remove")

    async def _close(self) -> None:
        self.table.feed.changed()
        await self._site.close()
        await self._umpire.close()

    def _key(self, request: web.Request) -> str:
        return request.cookies.get(self._cookie, "")

    def _guest(self, request: web.Request) -> Guest:
        if guest := self.door.guest(self._key(request)):
            return guest
        raise web.HTTPUnauthorized(text="Join with the code on the box.")

    def _for_umpires(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if self._guest(request).role.kind != "umpire":
                raise web.HTTPForbidden(text="That is for the umpire.")
            return await handler(request)

        return guarded

    async def _join(self, request: web.Request) -> web.Response:
        code = msgspec.json.decode(await body_of(request), type=str)
        try:
            key = self.door.join(code, request.remote or "", self._key(request))
        except TooManyGuesses as refusal:
            raise web.HTTPTooManyRequests(text=str(refusal)) from None
        if guest := self.door.guest(key):
            await ask(self._daemon, partial(_announce, guest))
        response = reply(guest)
        response.set_cookie(
            self._cookie, key, max_age=_KEY_SECONDS, httponly=True, samesite="Strict"
        )
        return response

    async def _role(self, request: web.Request) -> web.Response:
        return reply(self._guest(request))

    async def _follow(self, request: web.Request) -> web.StreamResponse:
        def view() -> Parts | None:
            guest = self.door.guest(self._key(request))
            return self.table.seen_by(guest) if guest else None

        self._guest(request)
        if len(self.table.feed) >= MAX_CONNECTIONS:
            raise web.HTTPServiceUnavailable(text=f"{MAX_CONNECTIONS} pages are open already.")
        await self.table.catch_up()
        return await self.table.feed.serve(request, view)

    async def _tap(self, request: web.Request) -> web.Response:
        tap = msgspec.json.decode(await body_of(request), type=Tap)
        role = self._guest(request).role
        news = await ask(self._daemon, lambda box: take(box, role, tap, self.table.age()))
        await self.table.catch_up()
        return reply(news)


def _announce(guest: Guest, box: Box) -> None:
    if isinstance(box.page, InvitationPage):
        box.page.joined(guest)
    else:
        box.tell(f"No. {guest.number} joined: {guest.role}.")


def _listener(address: str, port: int) -> socket.socket:
    """The box shows its port, so any will do if the usual one is taken."""
    with suppress(OSError):
        return socket.create_server((address, port))
    return socket.create_server((address, 0))
