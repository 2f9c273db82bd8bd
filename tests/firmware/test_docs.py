"""The manual keeps up with the product."""

import re
from pathlib import Path
from typing import get_args

import pytest

from tablebox.files.scenarios import named_scenario
from tablebox.session import Session
from tablebox.setup import STARTING_POINTS
from tablebox.typed.console import verbs_of
from tablebox_rules.game import AnyResult

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]
TYPED = (ROOT / "docs/typed.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("scenario", STARTING_POINTS)
def test_every_typed_command_is_documented(tmp_path, scenario):
    with Session(tmp_path, named_scenario(scenario), durable=False) as session:
        assert [word for word in verbs_of(session) if not re.search(f"`{word}[ `]", TYPED)] == []


@pytest.mark.parametrize("result", get_args(AnyResult), ids=lambda result: result.__name__)
def test_every_key_of_every_result_is_documented(result):
    (row,) = re.findall(rf"^\| [^|]*`{result.__struct_config__.tag}`[^|]*\|.*", TYPED, re.MULTILINE)
    keys = set(result.__struct_fields__) - {"turn_ends"}
    assert [key for key in keys if f"`{key}`" not in row] == []
