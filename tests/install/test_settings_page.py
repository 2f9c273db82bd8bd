import re

from msgspec.structs import fields

from tablebox.files.settings import load_wiring
from tablebox_hardware.wiring import Wiring
from tests.system.sources import PROJECT

PAGE = (PROJECT / "docs" / "settings.md").read_text(encoding="utf-8")


def loaded(text, folder):
    (folder / "settings.toml").write_text(text, encoding="utf-8")
    return load_wiring(folder / "settings.toml")


def test_every_example_loads_and_changes_something(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", PAGE, re.S)
    assert examples
    assert Wiring() not in [loaded(example, tmp_path) for example in examples]


def test_every_key_is_listed_with_its_default(tmp_path):
    listed = dict(re.findall(r"^\| `(\w+\.\w+)` \| (?:`(.*?)`)?", PAGE, re.M))
    keys = {f"{part.name}.{key.name}" for part in fields(Wiring) for key in fields(part.type)}
    assert listed.keys() == keys
    defaults = "\n".join(f"{key} = {value}" for key, value in listed.items() if value)
    assert loaded(defaults, tmp_path) == Wiring()
