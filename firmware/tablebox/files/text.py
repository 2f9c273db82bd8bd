"""Reading a file that a person saved, and saying where it is wrong."""

import re
import tomllib
from pathlib import Path
from typing import Any

from tablebox.paths import BUILT_IN_SCENARIOS
from tablebox_rules.values import Refused

MAX_FILE_BYTES = 2_000_000
_CURLY_VALUE = re.compile("= ?[“”„«]")


class BadFile(Refused):
    def __init__(self, place: str, reason: str) -> None:
        super().__init__(f"{place}: {reason}")
        self.place = place
        self.reason = reason


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadFile(path.name, f"Cannot be read ({error.strerror}).") from None
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(path.name, f"The file is larger than {MAX_FILE_BYTES // 10**6} MB.")
    return data


def read_text(path: Path) -> str:
    if path.parent == BUILT_IN_SCENARIOS:
        # Our own files need no working out, and the library is slow to load.
        return path.read_text(encoding="utf-8")
    from bs4 import UnicodeDammit

    text = UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text is None or "\0" in text:
        raise BadFile(path.name, "This is not plain text. Save it as UTF-8 text or CSV.")
    return text


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(text.replace("\N{NO-BREAK SPACE}", " ").splitlines()))
    except ValueError as error:
        hint = " Text goes in straight quotation marks." if _CURLY_VALUE.search(text) else ""
        raise BadFile(name, f"Not valid TOML: {error}.{hint}") from None
    except RecursionError:
        raise BadFile(name, "Not valid TOML: it is nested too deeply.") from None
