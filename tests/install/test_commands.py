"""`install` and `run` off a Pi. What `install` really does is tried in tests/system."""

import signal

import pytest

from tablebox import cannot_start, paths
from tablebox.cli import main, run
from tablebox.controls.box import Extra
from tablebox.install import installer, service
from tablebox.screens.layouts import Listing, wrapped
from tablebox.screens.paint import picture
from tablebox.shutting_down import ShutDown
from tablebox_hardware.emulated import EmulatedBoard
from tablebox_hardware.readers.reader import open_port
from tablebox_hardware.wiring import Oled, Wiring
from tablebox_rules.values import Refused
from tests.cli import tablebox
from tests.table import Table


@pytest.fixture
def programs(mocker, tmp_path):
    """Point the installer at an empty folder, and let it run nothing."""
    for name in ("HOME", "VERSIONS", "CURRENT", "CONFIG", "CMDLINE", "UNIT_FILE", "USER_FILE"):
        mocker.patch.object(installer, name, tmp_path / name)
    mocker.patch.object(installer, "COMMAND", tmp_path / "tablebox")
    return mocker.patch("subprocess.run")


@pytest.mark.parametrize(
    ("options", "said"),
    [([], "+ dtparam=i2c_arm_baudrate=400000"), (["--uninstall"], "Run systemctl disable")],
)
def test_a_dry_run_says_what_it_would_do_and_does_nothing(programs, tmp_path, options, said):
    installer.CONFIG.write_bytes(b"# caf\xe9\n")
    installer.UNIT_FILE.write_text("[Unit]\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = tablebox("install", "--dry-run", *options)
    assert (result.exit_code, said in result.output) == (0, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    programs.assert_not_called()


def test_a_copy_that_install_sh_did_not_build_is_refused(programs, tmp_path):
    result = tablebox("install")
    assert (result.exit_code, "sudo ./install.sh" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_only_root_can_pause_the_running_box(programs, mocker):
    mocker.patch.object(service, "is_running", return_value=True)
    mocker.patch("os.geteuid", return_value=1000, create=True)
    with pytest.raises(Refused, match="Use sudo"), service.paused():
        pass
    programs.assert_not_called()


def test_run_off_a_pi_gives_one_message(mocker, tmp_path, caplog):
    mocker.patch("tablebox_hardware.pi.DEVICES", tmp_path)
    result = tablebox("run")
    assert result.exit_code == 1
    assert ["tablebox sim" in line for line in result.output.splitlines()] == [True]
    assert not caplog.messages
    assert not paths.default_state().exists()


@pytest.mark.parametrize("mistake", ["[buttons]\ndraw = 6\n", "[buttons\n"])
def test_broken_settings_are_explained_at_once_and_on_the_display_they_name(
    mistake, mocker, capsys
):
    board = EmulatedBoard(Wiring(display=Oled(chip="sh1106", rotated=True)))
    board.require_gpio = lambda: None
    mocker.patch.object(run, "Pi", return_value=board)
    paths.default_settings().write_text(f'[display]\nchip = "sh1106"\nrotated = true\n{mistake}')
    meanwhile = []

    def wait(seconds):
        meanwhile.append((seconds, capsys.readouterr().err, board.chip.image().tobytes()))

    mocker.patch.object(cannot_start, "time").sleep = wait
    with pytest.raises(SystemExit, match="1"):
        main(["run"])
    [(seconds, said, shown)] = meanwhile
    assert (seconds, said.startswith("Error: settings.toml")) == (20, True)
    lines = wrapped([said.removeprefix("Error: ").strip()])
    assert shown == picture(Listing("", tuple(lines), corner="CANNOT START")).tobytes()


def test_shutting_down_takes_a_confirmation(tmp_path, mocker):
    raised, shut_down = mocker.patch("signal.raise_signal"), ShutDown()
    with Table(tmp_path, extras=[Extra("Shut down", shut_down.ask)]) as table:
        table.menu("Shut down")
        table.press("ok", "ok", "back", "ok")
        assert (table.screen.heading, shut_down.confirmed) == ("Shut down?", False)
        raised.assert_not_called()
        table.press("draw")
    assert shut_down.confirmed
    raised.assert_called_once_with(signal.SIGTERM)


@pytest.mark.parametrize(("uart", "opened"), [("ttyS0", "serial0"), ("ttyAMA10", "ttyAMA0")])
def test_serial0_is_the_header_even_on_a_pi_5(uart, opened, tmp_path, mocker):
    (tmp_path / "serial0").symlink_to(uart)
    serial = mocker.patch("serial.Serial")
    open_port(str(tmp_path / "serial0"), 9600)
    assert serial.call_args.args[0] == str(tmp_path / opened)
