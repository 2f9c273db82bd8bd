"""The umpire's routes. The work is done by workers, and only starting a game touches the box."""

import asyncio
import time
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from tablebox.controls.box import Box
from tablebox.daemon import Daemon
from tablebox.files.scenarios import BUILT_IN, files_in
from tablebox.files.text import MAX_FILE_BYTES, read_bytes
from tablebox.web import archive, drafts, folder, papers
from tablebox.web.server import ask, body_of, reply
from tablebox.web.worker import Worker
from tablebox_rules.names import counted

ODDS_SECONDS = 60
FILE_SECONDS = 300


class Umpire:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon, self._session = daemon, daemon.box.session
        self._library, self._folder = self._session.library, self._session.scenario_folder
        self._clerk, self._reckoner = Worker(FILE_SECONDS), Worker(ODDS_SECONDS)
        self._restoring = asyncio.Lock()

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "shelf", self._shelf),
            ("GET", "playing", self._playing),
            ("GET", "scenarios/{name}", self._open),
            ("PUT", "scenarios/{name}", self._save),
            ("POST", "check", self._check),
            ("POST", "odds", self._odds),
            ("POST", "start", self._start),
            ("GET", "rows/{name}", self._rows),
            ("GET", "files/{name}", self._download),
            ("PUT", "files/{name}", self._upload),
            ("GET", r"games/{number:\d{1,9}}/{kind:report\.txt|report\.csv|\w+\.pdf}", self._paper),
            ("GET", "backup", self._backup),
            ("POST", "restore", self._restore),
        ]

    async def close(self) -> None:
        await self._clerk.close()
        await self._reckoner.close()

    async def _shelf(self, _: web.Request) -> web.Response:
        return reply(
            {
                "form": drafts.described(),
                "built_in": list(files_in(BUILT_IN)),
                "files": await self._clerk.run(folder.listing, self._folder),
                "games": await self._clerk.run(papers.games, self._library),
            }
        )

    async def _playing(self, _: web.Request) -> web.Response:
        scenario = await ask(self._daemon, lambda box: box.session.scenario)
        draft = await self._clerk.run(drafts.draft_of, scenario)
        return web.Response(body=draft, content_type="application/json")

    async def _open(self, request: web.Request) -> web.Response:
        draft = await self._clerk.run(drafts.opened, self._folder, request.match_info["name"])
        return web.Response(body=draft, content_type="application/json")

    async def _rows(self, request: web.Request) -> web.Response:
        name, keys = request.match_info["name"], request.query.getall("key", [])
        rows = await self._clerk.run(drafts.rows_of, self._folder, name, keys)
        return web.Response(body=rows, content_type="application/json")

    async def _check(self, request: web.Request) -> web.Response:
        return reply(await self._clerk.run(drafts.fault_in, self._folder, await _file(request)))

    async def _odds(self, request: web.Request) -> web.Response:
        return reply(await self._reckoner.run(drafts.odds_of, self._folder, await _file(request)))

    async def _start(self, request: web.Request) -> web.Response:
        scenario = await self._clerk.run(drafts.scenario_of, self._folder, await _file(request))

        def start(box: Box) -> None:
            box.session.start(scenario)
            box.go_home()

        await ask(self._daemon, start)
        return reply(f"{scenario.title} has begun. The last game is kept.")

    async def _save(self, request: web.Request) -> web.Response:
        toml = await self._clerk.run(drafts.toml_of, self._folder, await _file(request))
        return await self._store(request, f"{request.match_info['name']}.toml", toml)

    async def _upload(self, request: web.Request) -> web.Response:
        return await self._store(request, request.match_info["name"], await _file(request))

    async def _store(self, request: web.Request, name: str, data: bytes) -> web.Response:
        replace = "replace" in request.query
        if not await self._clerk.run(folder.store, self._folder, name, data, replace):
            raise web.HTTPConflict(text=f"The box already has a different {name}.")
        return reply(f"Saved {name}.")

    async def _download(self, request: web.Request) -> web.Response:
        path = await self._clerk.run(folder.path_of, self._folder, request.match_info["name"])
        return _attachment(path.name, await self._clerk.run(read_bytes, path))

    async def _paper(self, request: web.Request) -> web.Response:
        number, kind = int(request.match_info["number"]), request.match_info["kind"]
        measure = self._session.preferences.measure
        data = await self._clerk.run(papers.paper, self._library, number, kind, measure)
        return _attachment(f"game-{number}-{kind}", data)

    async def _backup(self, _: web.Request) -> web.Response:
        data = await self._clerk.run(archive.backup, self._library)
        return _attachment(time.strftime("tablebox-%Y-%m-%d.zip"), data)

    async def _restore(self, request: web.Request) -> web.Response:
        data = await body_of(request, archive.MAX_BYTES)
        async with self._restoring:
            new, known = await self._clerk.run(archive.journals_to_restore, self._library, data)
            for journal in new:
                await asyncio.to_thread(self._library.add, journal)
        return reply(f"Restored {counted(len(new), 'game')}; the box already had {known}.")


async def _file(request: web.Request) -> bytes:
    return await body_of(request, MAX_FILE_BYTES)


def _attachment(name: str, data: bytes) -> web.Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return web.Response(body=data, headers={"Content-Disposition": disposition})
