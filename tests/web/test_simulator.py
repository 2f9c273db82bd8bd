import base64
import re
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tablebox.storage.library import Library
from tablebox_rules.systems.wager import Bidding
from tests.cli import tablebox
from tests.table import Table
from tests.web.hosting import TV, Client, until

LIT_PIXELS = """() => {
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64);
  const bytes = new Uint8Array(1024);
  for (let at = 0; at < 8192; at++) if (data[at * 4 + 3]) bytes[at >> 3] |= 128 >> (at & 7);
  return btoa(String.fromCharCode(...bytes));
}"""
PAST_THE_REPEAT_GUARD_MS = 450


@pytest.fixture
def sim(tmp_path):
    started = []

    def start(scenario):
        command = [sys.executable, "-m", "tablebox", "sim", scenario, "--state", tmp_path / "sim"]
        options = ["--port", "0", "--seed", "1", "--no-browser"]
        started.append(process := subprocess.Popen(command + options, stdout=subprocess.PIPE))
        return re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline().decode())[0]

    yield start
    for process in started:
        process.terminate()
        process.communicate(timeout=20)
        assert process.returncode == 0 or sys.platform == "win32"


def shows_the_same(page, twin):
    """`twin` is a box on mock pins with the same seed, which has been worked in the same way."""
    pixels = base64.b64encode(twin.pixels().tobytes()).decode()
    until(lambda: page.evaluate(LIT_PIXELS) == pixels)


def test_a_battle_shows_the_pixels_that_a_box_would(sim, visit, tmp_path):
    page = visit(sim("portable-damped"), TV)
    with Table(tmp_path / "twin", "portable-damped") as twin:

        def press(name, key=None):
            page.keyboard.press(key) if key else page.click(f"[data-button={name}]")
            twin.press(name)
            shows_the_same(page, twin)
            page.wait_for_timeout(PAST_THE_REPEAT_GUARD_MS)

        def turn(steps):
            for _ in range(steps):
                page.get_by_label("Turn right").click()
            twin.turn(steps)

        shows_the_same(page, twin)
        press("draw", "Space")
        expect(page.locator(".lamp.lit")).to_have_count(sum(twin.board.lamps()))
        drawn = [twin.result]
        while not (any(c.damping for c in drawn) and any(c.card == "Joker" for c in drawn)):
            press("draw")
            drawn.append(twin.result)
        for weapon, turns, figures in (("grenade", 0, 4), ("mortar", 2, 1)):
            press("he", "h")
            turn(turns)
            press("he")
            turn(figures - 1)
            press("he")
            assert (twin.result.weapon, len(twin.result.figures)) == (weapon, figures)
        press("fire", "f")
        press("fire")
        assert twin.result.weapon == "rifle"
        page.keyboard.down("b")
        twin.undo()
        shows_the_same(page, twin)
        assert twin.result.weapon == "mortar"


def test_a_mouse_alone_can_peek_and_bid(sim, visit, tmp_path):
    page = visit(sim("wager"), TV)
    with Table(tmp_path / "twin", "wager") as twin:
        shows_the_same(page, twin)
        page.click("[data-button=draw]")
        page.get_by_label("Keep HE held down").check()
        page.get_by_label("Turn right").click()
        twin.press("draw")
        twin.down("he")
        twin.turn(1)
        shows_the_same(page, twin)
        page.click("[data-button=ok]")
        twin.press("ok")
        shows_the_same(page, twin)
        assert twin.result.laid == ("Red",)


def test_a_card_from_the_tray_is_laid_face_down(sim, visit, tmp_path):
    page = visit(sim("wager-real-cards"), TV)
    page.get_by_role("button", name="Face down").click()
    page.click("[data-button=draw]")
    page.locator(".card.back").first.click()
    with Library(tmp_path / "sim").read(1) as journal:
        until(lambda: journal.summary().entries == 2)
        result = journal.read_game().current.result
    assert isinstance(result, Bidding)
    assert len(result.laid) == 1


def test_other_sites_cannot_drive_or_frame_it(sim):
    client = Client(int(sim("portable").split(":")[2].rstrip("/")))
    assert client.ask("GET", "/")[0] == 200
    assert "frame-ancestors 'none'" in client.response.getheader("Content-Security-Policy")
    assert client.ask("GET", "/", Host="other.example")[0] == 403
    assert client.ask("GET", "/panel", Upgrade="websocket", Origin="http://other.example")[0] == 403
    client.headers = {}
    assert client.ask("GET", "/panel", Upgrade="websocket")[0] == 403


def test_a_busy_port_is_named_and_starts_no_game(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        result = tablebox("sim", "duel", "--port", port, "--state", str(tmp_path))
    assert result.exit_code == 1
    assert f"Cannot use port {port}" in result.output
    assert not list(tmp_path.iterdir())
