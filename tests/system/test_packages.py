"""Tablebox as pip delivers it, away from the checkout."""

import json
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.system.sources import PROJECT, copy_sources, run

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
PINNED = ("--constraint", PROJECT / "constraints.txt")


@pytest.mark.parametrize(
    ("python", "glibc"), [("3.11.2", 36), ("3.13.5", 41)], ids=["bookworm", "trixie"]
)
def test_a_pi_needs_no_compiler(python, glibc, tmp_path):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["print"]
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, glibc + 1))]
    platforms = [f"--platform={tag}_aarch64" for tag in tags]
    target = (f"--python-version={python}", "--only-binary=:all:", *platforms)
    run(*PIP, "download", "--quiet", "--dest", tmp_path, *target, *PINNED, *wanted)

    wheels = [wheel.name for wheel in tmp_path.iterdir()]
    assert any("aarch64" in name for name in wheels)
    assert all(re.search(r"(-any|_aarch64)\.whl$", name) for name in wheels)
    from_apt = re.search(r"APT_PACKAGES=\((.*)\)", (PROJECT / "install.sh").read_text())[1].split()
    for library in ("lgpio", "spidev"):
        assert f"python3-{library}" in from_apt
        assert not any(name.startswith(library) for name in wheels)


def built_wheel(sources, _program):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", sources / "dist", sources)
    return next(sources.glob("dist/*.whl"))


def git_url(sources, program):
    git = (program("git"), "-C", sources, "-c", "user.name=Test", "-c", "user.email=test@localhost")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Test"]):
        run(*git, *step)
    return f"git+{sources.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_sim_and_play_work_when_installed_elsewhere(source, program, tmp_path):
    package = source(copy_sources(tmp_path / "clone"), program)
    venv.create(tmp_path / "venv", symlinks=sys.platform != "win32")
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "venv"}))
    run(*PIP, "--python", tmp_path / "venv", "install", "--no-compile", *PINNED, package)
    (tmp_path / "clone").rename(tmp_path / "gone")

    replies = run(scripts / "tablebox", "play", "--json", input="draw\nstatus\n", cwd=tmp_path)
    drawn, status = map(json.loads, replies.splitlines())
    assert "activations" in drawn
    assert status["side"] == drawn["side"]

    command = [scripts / "tablebox", "sim", "--no-browser", "--port", "0", "--state", "games"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as sim:
        try:
            said = (re.search(r"http://(127\.0\.0\.1|localhost):\d+", line) for line in sim.stdout)
            address = next(filter(None, said))[0]
            fetch = build_opener(ProxyHandler({})).open
            page = fetch(address).read().decode()
            assert "DRAW" in page
            linked = re.findall(r'(?:src|href)="/?([\w/.-]+\.(?:js|css))"', page)
            assert linked
            assert all(fetch(f"{address}/{name}").read() for name in linked)
        finally:
            sim.terminate()
