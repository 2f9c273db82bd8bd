"""The changes that an installer makes. Each is said aloud, and in a dry run only said."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from tablebox.storage.disk import draft_of, make_folder, put_in_place
from tablebox_rules.values import Refused


class Failed(Refused):
    """A program that was run gave an error."""


def run(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise Failed(f"`{' '.join(command)}` failed: {(done.stderr or done.stdout).strip()}")
    return done.stdout


class Machine:
    def __init__(self, say: Callable[[str], None], dry_run: bool = False) -> None:
        self.say, self.dry_run = say, dry_run

    def run(self, *command: str) -> None:
        if self._goes_ahead(f"Run {' '.join(command)}"):
            run(*command)

    def write(self, path: Path, data: bytes, mode: int = 0o644) -> None:
        """A power cut leaves the old file or the new, which matters most for a boot file."""
        if (not path.exists() or path.read_bytes() != data) and self._goes_ahead(f"Write {path}"):
            make_folder(path.parent)
            draft = draft_of(path)
            draft.touch(mode)  # not chmod, which the boot partition's FAT refuses
            draft.write_bytes(data)
            put_in_place(draft, path)

    def link(self, path: Path, target: Path) -> None:
        if path.resolve() != target and self._goes_ahead(f"Point {path} at {target}"):
            draft = draft_of(path)
            draft.unlink(missing_ok=True)
            draft.symlink_to(target)
            draft.replace(path)

    def remove(self, path: Path) -> None:
        if path.exists() and self._goes_ahead(f"Remove {path}"):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    def _goes_ahead(self, change: str) -> bool:
        self.say(change)
        return not self.dry_run
