import re
import sys
from configparser import ConfigParser

import pytest

from tablebox.cli.run import SHUT_DOWN_STATUS
from tests.system.sources import PROJECT, run

UNIT = PROJECT / "systemd" / "tablebox.service"


@pytest.fixture(scope="module")
def unit():
    parser = ConfigParser(strict=False, interpolation=None)
    parser.read(UNIT)
    return parser


def test_systemd_finds_no_fault(program, tmp_path):
    """The program is not installed here, so another stands in for it."""
    text = UNIT.read_text().replace("/opt/tablebox/current/bin/tablebox", sys.executable)
    (tmp_path / UNIT.name).write_text(text)
    assert run(program("systemd-analyze"), "verify", "--man=no", tmp_path / UNIT.name) == ""


def test_systemd_rates_it_3_or_better(program):
    rating = run(program("systemd-analyze"), "security", "--offline=true", UNIT)
    assert float(re.search(r"exposure level for \S+ ([\d.]+)", rating)[1]) <= 3.0


def test_it_never_gives_up_and_waits_for_no_network(unit):
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("always", "0")
    assert not any("network" in value for value in unit["Unit"].values())


def test_nothing_hides_the_hardware(unit):
    """A container has no real devices, so the system test would not notice these."""
    hiding = ("PrivateDevices", "DeviceAllow", "DevicePolicy", "ProtectClock", "ProcSubset")
    assert [setting for setting in hiding if setting in unit["Service"]] == []


def test_it_agrees_with_run_on_the_status_that_powers_off(unit):
    assert unit["Service"]["RestartPreventExitStatus"] == str(SHUT_DOWN_STATUS)
    assert f"!= {SHUT_DOWN_STATUS} " in unit["Service"]["ExecStopPost"]
