import subprocess
import sys

import ifaddr
import pytest

from tablebox.screens.paint import picture
from tablebox.web import door, inviting
from tablebox.web.umpire import Umpire
from tests.web.hosting import scanned, until

DRAW = {"kind": "draw"}


def test_a_box_with_phones_off_loads_no_web_library():
    check = "import sys, tablebox.cli.run; print({'aiohttp', 'asyncio', 'segno'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_phones_do_not_need_the_print_extra():
    check = "import sys, tablebox.web.phones; print('reportlab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"


def test_an_address_of_53_bytes_is_read_from_the_display(hosting):
    screen = inviting.Invitation("Watch", "ACDEFH", "a" * 33, 8080, "")
    assert len(screen.link) == 53

    def show(table):
        table.daemon.display.show(picture(screen), 255)
        return table.pixels()

    assert scanned(hosting("portable").do(show)) == screen.link


def test_a_hotspots_address_comes_first(mocker):
    addresses = {"lo": "127.0.0.1", "eth0": "10.0.0.2", "wlan0": "10.42.0.1"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    mocker.patch("ifaddr.get_adapters", return_value=adapters)
    assert inviting.own_addresses() == ["10.42.0.1", "10.0.0.2"]


def test_nothing_is_open_without_the_role(hosting):
    host = hosting("portable")
    stranger, watcher, seat = host.client(), host.client("Watch"), host.client("Red")
    assert stranger.ask("GET", "/table")[0] == host.tap(stranger, DRAW)[0] == 401
    assert host.tap(watcher, DRAW)[0] == 422
    for method, path, _ in Umpire(host.table.daemon).routes():
        path = "games/1/report.txt" if "games" in path else path.format(name="a.toml")
        statuses = [who.ask(method, f"/umpire/{path}")[0] for who in (stranger, watcher, seat)]
        assert statuses == [401, 403, 403]
    assert seat.ask("GET", "/panel")[0] == seat.ask("GET", "/sim/main.js")[0] == 404
    assert seat.ask("GET", "/role", Host="other.example")[0] == 403
    assert seat.ask("POST", "/tap", Origin="http://other.example")[0] == 403
    assert seat.ask("POST", "/tap", b" " * 5000)[0] == 413
    assert seat.ask("POST", "/tap", b"{")[0] == 400
    assert host.session.journal.seq == 0


def test_a_code_works_once_and_guessing_is_limited(hosting):
    host = hosting("portable")
    code, client = host.invitation("Red")[-6:], host.client()
    assert client.ask("POST", "/join", f" {code.lower()}")[1]["role"]["seat"] == "Red"
    assert [host.client().ask("POST", "/join", code)[0] for _ in range(6)] == [422] * 5 + [429]
    code = host.invitation("Umpire")[-6:]
    assert client.ask("POST", "/join", code)[0] == 429
    host.do(lambda table: table.wait(door.GUESS_SECONDS))
    assert client.ask("POST", "/join", code)[0] == 200


def test_a_code_that_has_left_the_screen_expires(hosting):
    host = hosting("portable")
    code = host.invitation("Umpire")[-6:]
    host.press("draw")
    host.do(lambda table: table.wait(door.CODE_SECONDS))
    assert host.client().ask("POST", "/join", code)[0] == 422


def test_turning_off_closes_the_port(hosting):
    host = hosting("portable")
    client = host.client("Watch")
    host.press("draw")
    host.do(lambda table: table.menu("Phones", "Turn off"))

    def refused():
        try:
            assert client.ask("GET", "/role")[0] == 401
        except ConnectionError:
            return True

    until(refused)


def test_stale_and_repeated_taps_draw_once(hosting):
    host = hosting("portable")
    red, black = host.client("Red"), host.client("Black")
    assert host.tap(red, DRAW)[0] == 200
    assert host.tap(black, DRAW) == (422, b"That has just been done.")
    host.pause()
    assert host.tap(red, DRAW, seq=0)[0] == 422
    assert red.ask("POST", "/tap", {"game": 2, "seq": 1, "command": DRAW})[0] == 422
    assert host.session.journal.seq == 1


@pytest.mark.parametrize("scenario", ["portable-damped", "risus"])
def test_taps_and_buttons_play_the_same_game(hosting, scenario):
    tapped, pressed = hosting(scenario), hosting(scenario, "other")
    red = tapped.client("Red")
    for command in (DRAW, DRAW, DRAW, "undo", DRAW):
        assert tapped.tap(red, command)[0] == 200
        tapped.pause()
    pressed.do(lambda t: (t.box.go_home(), t.press(*["draw"] * 3), t.undo(), t.press("draw")))
    assert tapped.session.game == pressed.session.game


def test_seats_bid_at_once_and_only_for_themselves(hosting):
    host = hosting("wager")
    seats = {seat: host.client(seat) for seat in ("Red", "Black", "Blue")}
    umpire = host.client("Umpire")
    host.tap(umpire, DRAW)
    hands = host.session.game.activation.hands
    lays = {seat: {"kind": "lay", "seat": seat, "card": hands[seat][0]} for seat in seats}
    host.pause()
    for client in (seats["Black"], umpire):
        assert host.tap(client, lays["Red"])[0] == 422
        assert host.tap(client, DRAW | {"card": hands["Red"][0]})[0] == 422
    assert [host.tap(seats[seat], lays[seat], seq=1)[0] for seat in seats] == [200] * 3
    assert host.tap(seats["Red"], lays["Red"], seq=1)[0] == 422


def test_only_its_seat_or_the_umpire_undoes_a_bid(hosting):
    host = hosting("wager")
    red, black, umpire = map(host.client, ("Red", "Black", "Umpire"))
    host.tap(red, DRAW)
    lay = {"kind": "lay", "seat": "Red", "card": host.session.game.activation.hands["Red"][0]}
    for allowed in (red, umpire):
        host.tap(red, lay)
        assert host.tap(black, "undo") == (422, b"That was another player's choice.")
        assert host.session.game.activation.laid
        assert host.tap(allowed, "undo")[0] == 200
        assert not host.session.game.activation.laid


def test_the_box_hides_a_hand_for_as_long_as_a_phone_holds_it(hosting):
    def peek(table):
        table.box.go_home()
        table.down("he")
        screen = table.screen
        table.up("he")
        table.wait(1)
        return repr(screen)

    host = hosting("wager")
    host.tap(host.client("Red"), DRAW)
    card = host.session.game.activation.hands["Red"][0]
    assert card not in host.do(peek)
    host.do(lambda table: table.menu("Phones", "Remove a phone", "No. 1"))
    assert card in host.do(peek)
