"""The one web server. Each site on it has its own port and routes, behind the same guard."""

import asyncio
import socket
from collections.abc import Callable, Collection, Coroutine, Iterable
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from tablebox.controls.box import Box
from tablebox.daemon import Daemon
from tablebox_rules.values import Refused

Answer = TypeVar("Answer")

STATIC = Path(__file__).parent / "static"
MAX_MESSAGE_BYTES = 4096
_CLOSING_SECONDS = 0.1
# Windows takes these from its registry, where a script is often "text/plain".
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}


@cache
def web_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="web", daemon=True).start()
    return loop


def wait_for(work: Coroutine[Any, Any, Answer]) -> Answer:
    """Have the web's thread do something, from any other."""
    return asyncio.run_coroutine_threadsafe(work, web_loop()).result()


async def ask(daemon: Daemon, job: Callable[[Box], Answer]) -> Answer:
    """Have the game's thread do something, from the web's."""
    answer: Future[Answer] = Future()

    def run(box: Box) -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(job(box))
            except Exception as error:
                answer.set_exception(error)

    daemon.submit(run)
    return await asyncio.wrap_future(answer)


def reply(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


async def body_of(request: web.Request, limit: int = MAX_MESSAGE_BYTES) -> bytes:
    try:
        return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit} bytes"
        raise web.HTTPRequestEntityTooLarge(limit, 0, text=f"The limit is {size}.") from None


class Site:
    """Serves `static/<folder>` and these routes, to browsers that reach it by its own address.

    `names` are what else it may be called. Any other could be a stranger's name for this address.
    """

    def __init__(
        self,
        listener: socket.socket,
        folder: str,
        routes: Iterable[web.RouteDef],
        names: Collection[str],
    ) -> None:
        self.port: int = listener.getsockname()[1]
        self._names = names
        app = web.Application(middlewares=[self._guard, _explain])
        app.add_routes([*routes, *_assets(folder)])
        app.on_response_prepare.append(_harden)
        self._runner = wait_for(_listen(app, listener))

    async def close(self) -> None:
        await self._runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        own_address = request.get_extra_info("sockname", ("",))[0]
        if host.partition(":")[0] not in (own_address, *self._names):
            raise web.HTTPForbidden(text="Use the address that Tablebox shows.")
        own_origin = f"http://{host}"
        only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
        if request.headers.get("Origin", own_origin if only_reads else None) != own_origin:
            raise web.HTTPForbidden(text="Only Tablebox's own pages may do that.")
        return await handler(request)


@web.middleware
async def _explain(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        raise web.HTTPUnprocessableEntity(text=str(refusal)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise web.HTTPBadRequest(text=f"That was not understood: {error}.") from None


async def _harden(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _listen(app: web.Application, listener: socket.socket) -> web.AppRunner:
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        handler_cancellation=True,
        shutdown_timeout=_CLOSING_SECONDS,
    )
    await runner.setup()
    await web.SockSite(runner, listener).start()
    return runner


def _assets(folder: str) -> Iterable[web.RouteDef]:
    for path in (*(STATIC / "shared").iterdir(), *(STATIC / folder).iterdir()):
        if path.suffix in _TYPES:
            address = "/" if path.name == "index.html" else f"/{path.parent.name}/{path.name}"
            yield web.get(address, _asset(path))


def _asset(path: Path) -> Handler:
    body = path.read_bytes()

    async def send(_: web.Request) -> web.Response:
        return web.Response(body=body, content_type=_TYPES[path.suffix], charset="utf-8")

    return send
