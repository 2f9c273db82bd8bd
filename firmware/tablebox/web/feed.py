"""Keeping browsers up to date. Each is sent the latest view, so a slow one builds no queue."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from tablebox.web.server import MAX_MESSAGE_BYTES

PULSE_SECONDS = 10
"""Both ends hear from the other this often, and so learn of a link that has died in silence."""

Parts = Mapping[str, bytes]
"""A view, as JSON for each of its named parts. Only those that have changed are sent."""


def encoded(**parts: object) -> dict[str, bytes]:
    return {name: msgspec.json.encode(part) for name, part in parts.items()}


class Feed:
    """For the web's thread only."""

    def __init__(self) -> None:
        self._behind: set[asyncio.Event] = set()

    def __len__(self) -> int:
        return len(self._behind)

    def changed(self) -> None:
        for behind in self._behind:
            behind.set()

    async def serve(
        self,
        request: web.Request,
        view: Callable[[], Parts | None],
        hear: Callable[[str], None] = lambda _: None,
    ) -> web.WebSocketResponse:
        """Follow a view until the browser leaves, or the view is None."""
        link = web.WebSocketResponse(
            heartbeat=2 * PULSE_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False
        )
        await link.prepare(request)
        self._behind.add(behind := asyncio.Event())
        sending = asyncio.create_task(_send(link, view, behind))
        try:
            async for message in link:
                if message.type is WSMsgType.TEXT:
                    hear(message.data)
        except ValueError:
            await link.close(code=WSCloseCode.UNSUPPORTED_DATA)
        finally:
            self._behind.remove(behind)
            sending.cancel()
        return link


async def _send(
    link: web.WebSocketResponse, view: Callable[[], Parts | None], behind: asyncio.Event
) -> None:
    sent: Parts = {}
    with suppress(ConnectionError):
        while (parts := view()) is not None:
            behind.clear()
            news = {
                name: msgspec.Raw(part) for name, part in parts.items() if part != sent.get(name)
            }
            sent = parts
            await link.send_str(msgspec.json.encode(news).decode())
            pulse = asyncio.get_running_loop().call_later(PULSE_SECONDS, behind.set)
            await behind.wait()
            pulse.cancel()
        await link.close(code=WSCloseCode.POLICY_VIOLATION)
