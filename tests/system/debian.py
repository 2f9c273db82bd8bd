"""A Debian root that passes for a Pi, in a container. Packages come from where the host's do."""

import ast
import os
import platform
import shutil
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from tests import waiting
from tests.system.sources import copy_sources, run

CONFIG = "dtparam=audio=on\n\n[cm4]\notg_mode=1\n"
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait\n"
_CERTIFICATES = "/etc/host-certificates.pem"
_NSPAWN = ("systemd-nspawn", "--quiet", "--register=no", "--keep-unit")
# With namespaces of its own, a program leaves no mount or process behind, however it ends.
_CONTAINED = ("unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc")
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/sbin:/usr/bin",
    "HOME": "/root",
    "LANG": "C.UTF-8",
    **{name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")},
}


def debian_archive():
    """The host's own source of its Debian release, if it has one."""
    release = platform.freedesktop_os_release().get("VERSION_CODENAME")
    ask = ("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian")
    sources = run(*ask, f"Codename: {release}").split()
    return (release, sources[0]) if sources else None


eventually = partial(waiting.eventually, seconds=60, pause=0.05)


class Debian:
    def __init__(self, root):
        self.root = root
        self.container = self._init = None

    def path(self, name):
        """A file as the container sees it, with its own /dev and /run once it has booted."""
        return Path(f"/proc/{self._init}/root" if self._init else self.root) / name.lstrip("/")

    def write(self, name, text):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text)

    def make(self, release, archive):
        # Nothing here need survive a power cut, and not syncing saves much of the time.
        self.write("/etc/dpkg/dpkg.cfg.d/quick", "force-unsafe-io\n")
        options = ("--variant=minbase", "--include=systemd,systemd-sysv")
        run(*_CONTAINED, "debootstrap", *options, release, self.root, archive)
        self._use_the_hosts_sources()
        self.write("/boot/firmware/config.txt", CONFIG)
        self.write("/boot/firmware/cmdline.txt", CMDLINE)
        devices = "p /dev/gpiochip0 0660 root gpio\nf /dev/i2c-1 0660 root i2c\n"
        self.write("/etc/tmpfiles.d/pi.conf", devices)
        self.write(
            "/tmp-lgpio/DEBIAN/control",
            "Package: python3-lgpio\nVersion: 0\nArchitecture: all\n"
            "Maintainer: Tablebox\nDescription: Emulated pins\n",
        )
        fake = Path(__file__).with_name("fake_lgpio.py").read_text()
        self.write("/tmp-lgpio/usr/lib/python3/dist-packages/lgpio.py", fake)
        self.shell("dpkg-deb --build /tmp-lgpio /lgpio.deb && dpkg --install /lgpio.deb")
        self.shell("useradd --create-home owner && useradd --create-home guest")
        copy_sources(self.path("/home/owner/tablebox"))

    def shell(self, script, user="root", status=0):
        """Run this inside, with the host's network even when the container has none."""
        command = ("runuser", "-u", user, "--", "sh", "-c", script)
        if self._init:
            assert self.container.poll() is None, "the container has stopped"
            inside = ("nsenter", f"--target={self._init}", "--mount", "--pid", "--uts", "--ipc")
        else:
            settings = (f"--setenv={name}={value}" for name, value in _ENVIRONMENT.items())
            inside = (*_NSPAWN, f"--directory={self.root}", "--pipe", "--as-pid2", *settings)
        program = shutil.which(inside[0])
        return run(program, *inside[1:], *command, status=status, env=_ENVIRONMENT).strip()

    @contextmanager
    def booted(self):
        command = (*_NSPAWN, f"--directory={self.root}", "--boot", "--private-network")
        # Two containers at once would share a control group, and stop each other's services.
        alone = ("flock", "--no-fork", "/run/lock/tablebox-system-test")
        self.container = subprocess.Popen(
            [*alone, *command, "--console=passive"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        try:
            self._init = eventually(self._find_init, seconds=600)
            eventually(self.path("/run/systemd/private").exists)
            yield
        except BaseException:
            if self.container.poll() is None:
                print(self.shell("journalctl --unit=tablebox --lines=80", status=None))
            raise
        finally:
            self._init = None
            self.container.terminate()  # asks for an orderly halt
            self.container.wait(120)

    def _find_init(self):
        assert self.container.poll() is None, "the container did not boot"
        pid = self.container.pid
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(OSError):
                if Path(f"/proc/{child}/comm").read_text() == "systemd\n":
                    return child
        return None

    def _use_the_hosts_sources(self):
        bundle = ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt"
        listed = run(sys.executable, "-m", "pip", "config", "list").splitlines()
        pip = {
            name.rpartition(".")[2]: ast.literal_eval(value)
            for name, _, value in (line.partition("=") for line in listed)
        }
        self.write(_CERTIFICATES, Path(pip.get("cert", bundle)).read_text())
        carried = [
            f"{key}={pip[key]}" for key in ("index-url", "proxy", "trusted-host") if key in pip
        ]
        self.write("/etc/pip.conf", "\n".join(["[global]", f"cert={_CERTIFICATES}", *carried]))
        apt = [
            line
            for line in run("apt-config", "dump").splitlines()
            if line.startswith(("Acquire::Check-", "Acquire::http"))
        ]
        apt += [f'Acquire::https::CaInfo "{_CERTIFICATES}";', 'Acquire::Languages "none";']
        self.write("/etc/apt/apt.conf.d/host", "\n".join(apt) + "\n")
