"""The life of one box, from install to power-off. It is one test, so that one root will do."""

import os
import shutil
import time

import pytest
from PIL import Image

from tablebox.screens.layouts import Rows
from tablebox.screens.paint import picture
from tablebox_hardware.devices import HEIGHT, WIDTH
from tablebox_hardware.wiring import Wiring
from tests.system.debian import CMDLINE, CONFIG, Debian, debian_archive, eventually

INSTALL = "SUDO_USER=owner /home/owner/tablebox/install.sh"
SETTINGS = "/etc/tablebox/settings.toml"
WIRING = Wiring()
WHAT_PHONES_NEED = """
import socket, subprocess, sys
socket.create_server(("", 8080)).close()
socket.if_nameindex()
socket.socket(socket.AF_NETLINK, socket.SOCK_RAW).close()
subprocess.run([sys.executable, "-c", "import aiohttp, reportlab, segno"], check=True)
"""
DROP_IN = """
[Service]
WatchdogSec=6
"""


@pytest.fixture
def pi(tmp_path, program, unavailable):
    for name in ("debootstrap", "systemd-nspawn", "nsenter", "unshare", "apt-get"):
        program(name)
    if os.geteuid():
        unavailable("only root can make a container")
    source = debian_archive() or unavailable("apt has no Debian archive to make a root from")
    debian = Debian(tmp_path / "root")
    try:
        debian.make(*source)
        yield debian
    finally:
        shutil.rmtree(debian.root)


def test_a_box_from_install_to_power_off(pi):
    installs(pi)
    with pi.booted():
        starts_as_its_own_user(pi)
        plays(pi)
        for signal in ("KILL", "STOP"):
            comes_back_into_the_same_game(pi, signal)
        leaves_phones_what_they_need(pi)
        shares_its_folder_with_the_owner_alone(pi)
        pauses_for_the_self_test(pi)
        outlasts_broken_settings(pi)
        follows_new_settings(pi)
        survives_a_bad_upgrade_and_takes_a_good_one(pi)
        shuts_down_from_the_menu(pi)
    uninstalls(pi)


def installs(pi):
    assert "Run: sudo" in pi.shell(INSTALL, user="owner", status=1)
    pi.shell(INSTALL)
    assert "i2c_arm_baudrate=400000" in pi.path("/boot/firmware/config.txt").read_text()
    assert pi.path("/boot/firmware/config.txt.before-tablebox").read_text() == CONFIG
    assert not pi.path("/var/lib/tablebox").exists()
    pi.shell("! command -v gcc && /opt/tablebox/current/bin/python -c 'import spidev'")
    pi.shell("ls /opt/tablebox/current/lib/*/site-packages/tablebox/controls/__pycache__/teach.*")
    pi.write("/etc/systemd/system/tablebox.service.d/impatient.conf", DROP_IN)


def starts_as_its_own_user(pi):
    eventually(lambda: unit(pi, "ActiveState") == "active")
    assert unit(pi, "NRestarts") == "0"
    assert pi.shell(f"stat --format=%U /proc/{unit(pi, 'MainPID')}") == "tablebox"
    assert pi.shell("systemd-analyze verify --man=no tablebox.service") == ""


def plays(pi):
    for _ in range(2):
        report, before = battle_report(pi), screen(pi)
        press(pi, "draw")
        assert screen(pi) != before
        assert len(battle_report(pi)) > len(report)


def comes_back_into_the_same_game(pi, signal):
    report, shown, process = battle_report(pi), screen(pi), unit(pi, "MainPID")
    pi.path("/dev/i2c-1").write_bytes(bytes(WIDTH * HEIGHT // 8))
    pi.shell(f"kill -{signal} {process}")
    eventually(lambda: unit(pi, "MainPID") != process and unit(pi, "ActiveState") == "active")
    assert (battle_report(pi), screen(pi)) == (report, shown)
    assert ("Watchdog timeout" in journal(pi)) == (signal == "STOP")
    plays(pi)


def leaves_phones_what_they_need(pi):
    pi.write("/opt/phones.py", WHAT_PHONES_NEED)
    probe = "[Service]\nExecStartPre=/opt/tablebox/current/bin/python /opt/phones.py\n"
    pi.write("/run/systemd/system/tablebox.service.d/phones.conf", probe)
    pi.shell("systemctl daemon-reload && systemctl restart tablebox")
    pi.shell("rm -r /run/systemd/system/tablebox.service.d && systemctl daemon-reload")


def shares_its_folder_with_the_owner_alone(pi):
    game = "/var/lib/tablebox/games/1.sqlite"
    assert "Permission denied" in pi.shell(f"cat {game}", user="guest", status=1)
    built_in = "/home/owner/tablebox/firmware/tablebox/scenarios/duel.toml"
    pi.shell(f"cp {built_in} /var/lib/tablebox/scenarios/mine.toml", user="owner")
    pi.shell("umask 077; tablebox tags teach 0A0B0C0D button draw")
    pi.shell("tablebox check mine && tablebox tags forget 0A0B0C0D", user="tablebox")
    pi.shell(f"systemctl stop tablebox && chown root:root {game} && chmod 600 {game}")
    pi.shell("systemctl start tablebox")
    plays(pi)


def pauses_for_the_self_test(pi):
    report = battle_report(pi)
    said = pi.shell("(echo y; yes '' | head -n 20) | tablebox selftest", status=1)
    assert "ok Display" in said
    assert "FAIL DRAW: No press came. Check its wires to GPIO 5 (physical pin 29)" in said
    eventually(lambda: unit(pi, "ActiveState") == "active")
    assert battle_report(pi) == report


def outlasts_broken_settings(pi):
    shown = screen(pi)
    pi.write(SETTINGS, "[buttons]\ndraw = 6\n")
    assert "used twice" in pi.shell("tablebox install", status=1)
    pi.shell("systemctl restart --no-block tablebox")
    eventually(lambda: "used twice" in journal(pi))
    eventually(lambda: screen(pi) != shown and any(screen(pi)))
    assert unit(pi, "ActiveState") == "activating"
    pi.path(SETTINGS).unlink()
    pi.shell("systemctl kill tablebox")  # to save waiting out the explanation
    eventually(lambda: unit(pi, "ActiveState") == "active")
    assert screen(pi) == shown


def follows_new_settings(pi):
    pi.write(SETTINGS, '[reader]\nprotocol = "rdm6300"\n')
    config = pi.path("/boot/firmware/config.txt")
    assert "+ enable_uart=1" in pi.shell(f"{INSTALL} --dry-run", user="owner")
    assert "enable_uart" not in config.read_text()
    assert "sudo reboot" in pi.shell(INSTALL)
    assert "enable_uart=1" in config.read_text()
    assert "serial0" not in pi.path("/boot/firmware/cmdline.txt").read_text()
    again = pi.shell(INSTALL)
    assert not any(word in again for word in ("Build", "Write", "reboot"))


def survives_a_bad_upgrade_and_takes_a_good_one(pi):
    report, first = battle_report(pi), pi.shell("readlink /opt/tablebox/current")
    source = pi.path("/home/owner/tablebox/firmware/tablebox/cli/run.py")
    sound = source.read_text()
    source.write_text("raise SystemExit(1)\n")
    assert "the old one is back" in pi.shell(INSTALL, status=1)
    assert (
        pi.shell("readlink -e /opt/tablebox/current /opt/tablebox/versions/*").split()
        == [first] * 2
    )
    assert unit(pi, "ActiveState") == "active"

    source.write_text(f"{sound}# newer\n")
    pi.shell(INSTALL)
    in_use, *kept = pi.shell("readlink -e /opt/tablebox/current /opt/tablebox/versions/*").split()
    assert kept == [in_use] != [first]
    assert in_use in pi.shell(f"cat /proc/{unit(pi, 'MainPID')}/cmdline")
    assert battle_report(pi) == report


def shuts_down_from_the_menu(pi):
    press(pi, "ok")
    for _ in range(8):
        if is_chosen(pi, "Shut down"):
            break
        press(pi, "minus")
    assert is_chosen(pi, "Shut down")
    press(pi, "ok")
    assert pi.container.poll() is None
    set_pin(pi, WIRING.buttons.draw, 0)
    assert pi.container.wait(60) == 0


def uninstalls(pi):
    kept = "find /var/lib/tablebox /etc/tablebox -type f | sort | xargs sha256sum"
    before = pi.shell(kept)
    pi.shell(f"{INSTALL} --uninstall")
    assert pi.shell(kept) == before
    assert pi.path("/boot/firmware/config.txt").read_text() == CONFIG
    assert pi.path("/boot/firmware/cmdline.txt").read_text() == CMDLINE
    left = "find /opt /usr/local /etc/systemd /etc/sysusers.d -name 'tablebox*' ! -name '*.d'"
    pi.shell(f"! {left} | grep .")


def unit(pi, name):
    return pi.shell(f"systemctl show --value --property={name} tablebox")


def journal(pi):
    return pi.shell("journalctl --unit=tablebox")


def battle_report(pi):
    return pi.shell("tablebox log last", user="owner")


def screen(pi):
    return pi.path("/dev/i2c-1").read_bytes()


def set_pin(pi, pin, level):
    with pi.path("/dev/gpiochip0").open("r+b", buffering=0) as chip:
        chip.write(f"{pin} {level}\n".encode())


def press(pi, button):
    """The service keeps real time, and ignores a second press that comes too soon."""
    before, pin = screen(pi), getattr(WIRING.buttons, button)
    set_pin(pi, pin, 0)
    set_pin(pi, pin, 1)
    eventually(lambda: screen(pi) != before)
    time.sleep(0.45)


def is_chosen(pi, label):
    shown = Image.frombytes("1", (WIDTH, HEIGHT), screen(pi))
    row = picture(Rows(((label, ""),), 0)).crop((0, 8, WIDTH, 20)).tobytes()
    return any(shown.crop((0, top, WIDTH, top + 12)).tobytes() == row for top in range(8, 56, 12))
