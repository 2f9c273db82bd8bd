"""What browsers cost a button press, and how long a phone's tap takes to reach the display."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from random import Random
from statistics import median, quantiles

import aiohttp
from playwright.sync_api import sync_playwright

from tablebox_hardware.devices import Button
from tests.bench import armies
from tests.bench.pressing import BUS_HERTZ, Bus, scratch
from tests.table import Table
from tests.web.hosting import PHONE, Host, until

CONNECTIONS = 20
ROUNDS, PRESSES = 4, 60
TAPS = 40
HARD_QUESTION = {
    "activation": {"system": "portable", "runs": "damped", "packs": 2, "stop": "four-kings"},
    "sides": [{"name": name, "units": 20 + 4 * n} for n, name in enumerate("ABCD")],
}


def run():
    games = {
        "small": "portable-damped",
        "500_units": armies.named_units("tea-break", 500),
    }
    crowds = {name: crowded(scenario) for name, scenario in games.items()}
    return {
        "p95_ratio": max(crowd["p95_ratio"] for crowd in crowds.values()),
        "presses": crowds,
        "tap_to_pixel": {name: taps(scenario) for name, scenario in games.items()},
    }


@contextmanager
def hosted(scenario):
    with scratch() as folder, closing(Host(Table(folder, scenario, "bench", durable=True))) as host:
        yield host


def crowded(scenario):
    """The two conditions take turns, so that a busy spell on this machine falls on both."""
    alone, among = [], []
    with hosted(scenario) as host:
        umpire, bus = host.client("Umpire"), Bus(host.table.board.chip)
        host.do(lambda table: table.box.go_home())
        for _ in range(ROUNDS):
            alone += presses(host, bus)
            crowd = [sys.executable, "-m", __name__, str(umpire.port), umpire.headers["Cookie"]]
            with subprocess.Popen(crowd) as process:
                try:
                    until(lambda: len(host.phones.table.feed) == CONNECTIONS, seconds=60)
                    among += presses(host, bus)
                    assert process.poll() is None, "the browsers left early"
                finally:
                    process.terminate()
            until(lambda: not len(host.phones.table.feed))
    none, many = (quantiles(times, n=20)[-1] for times in (alone, among))
    return {
        "p95_ratio": round(many / none, 2),
        "p95_alone_ms": round(none, 2),
        "p95_crowded_ms": round(many, 2),
        "samples": len(among),
    }


def presses(host, bus):
    """Presses come far faster than in play, so they meet the browsers' updates more often."""
    table, times, gaps = host.table, [], Random(0)

    def press():
        table.board.press(Button.DRAW)
        host.do(lambda _: None)
        host.do(lambda _: None)  # a job is in the same step as the press, or the next
        table.daemon.display.flush()

    for _ in range(PRESSES):
        seq = host.session.journal.seq
        times.append(bus.time(press).total)
        assert host.session.journal.seq == seq + 1
        table.board.release(Button.DRAW)
        host.pause()
        time.sleep(gaps.uniform(0.02, 0.15))
    return times


def taps(scenario):
    """From the click in Chromium to the last byte on the bus, and to the phone's own new card."""
    click = """() => new Promise((done) => {
      const at = Date.now(), start = performance.now(), card = document.getElementById("current");
      new MutationObserver(() => done([at, performance.now() - start])).observe(card, { childList: true });
      document.querySelector("#buttons .main").click();
    })"""  # noqa: E501
    to_box, to_phone, written = [], [], []
    with hosted(scenario) as host, sync_playwright() as playwright:
        chip = host.table.board.chip
        host.table.board.watch(lambda: written.append(time.time() * 1000))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_viewport_size(PHONE)
        page.goto(host.invitation(host.session.scenario.sides[0].name))
        page.wait_for_selector(".headline")
        for _ in range(TAPS):
            host.pause()
            page.wait_for_timeout(420)
            bits = chip.wire_bits
            clicked_at, shown_after = page.evaluate(click)
            host.table.daemon.display.flush()
            to_box.append(written[-1] - clicked_at + (chip.wire_bits - bits) / BUS_HERTZ * 1000)
            to_phone.append(shown_after)
    return {"display_ms": round(median(to_box), 1), "phone_ms": round(median(to_phone), 1)}


async def crowd(port, cookie):
    """Browsers that follow the game, one that never reads, and an umpire who keeps asking."""
    origin = f"http://127.0.0.1:{port}"
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    stalled.connect(("127.0.0.1", port))
    stalled.sendall(
        f"GET /table HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: {origin}\r\n"
        f"Cookie: {cookie}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    async with aiohttp.ClientSession(origin, headers={"Origin": origin, "Cookie": cookie}) as web:

        async def follow():
            async for _ in await web.ws_connect("/table"):
                pass

        async def ask_odds():
            while True:
                async with web.post("/umpire/odds", data=json.dumps(HARD_QUESTION)) as answer:
                    assert answer.ok, await answer.text()

        await asyncio.gather(ask_odds(), *(follow() for _ in range(CONNECTIONS - 1)))


if __name__ == "__main__":
    asyncio.run(crowd(int(sys.argv[1]), sys.argv[2]))
