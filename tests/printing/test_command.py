import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from tablebox.files.scenarios import BUILT_IN, files_in, named_scenario
from tablebox.printing import pdf_of
from tablebox.session import Session
from tablebox.systems import face_of
from tablebox_rules.game import new_game
from tablebox_rules.values import Refused
from tests.cli import tablebox
from tests.printing.paper import printed, scenario_of, size_of, text_of


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: tablebox("print", *words)


@pytest.mark.parametrize("name", files_in(BUILT_IN))
def test_every_built_in_scenario_prints(name):
    scenario = named_scenario(name)
    pdf = pypdfium2.PdfDocument(pdf_of(scenario))
    decks = scenario.system.decks(new_game(scenario).activation)
    starts = {mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()}
    assert (starts["Guide"], starts["Rings"]) == (0, 1)
    assert {"Action", "Weapons"} <= starts.keys()
    assert ("Units" in starts) == scenario.names_units
    assert ("Deck" in starts) == bool(decks or face_of(scenario).playing_cards)
    guide = text_of(pdf[0])
    assert scenario.title in guide
    assert "…" not in guide


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("wager", "Hold HE", "face down"),
        ("wager-real-cards", "face down", "Hold HE"),
        ("portable-damped", "counts 1 less", "passed over"),
        ("duel-dice", "other side start", "Wounds"),
        ("risus-method-1", "wakes", "gives a success"),
    ],
)
def test_the_guide_is_for_this_scenario(name, said, unsaid):
    (page,) = printed(named_scenario(name), "guide")
    assert said in text_of(page)
    assert unsaid not in text_of(page)


def test_the_options_choose_paper_parts_and_measure(run):
    run("duel", "-o", "a.pdf", "--paper", "Letter", "--only", "Rings, guide", "--measure", "cm")
    pdf = pypdfium2.PdfDocument("a.pdf")
    assert [size_of(page) for page in pdf] == [pytest.approx((215.9, 279.4))] * 4
    assert "radius 4 cm" in text_of(pdf[1])


def test_with_no_scenario_it_prints_the_game_in_play_in_the_boxs_measure(run, tmp_path):
    with Session(tmp_path / "box", named_scenario("tea-break"), durable=False) as session:
        session.prefer(measure="cm")
        assert "tea-break.pdf" in run("--state", "box", "--only", "rings").output
    assert "radius 4 cm" in text_of(pypdfium2.PdfDocument("tea-break.pdf")[0])


def test_a_new_box_prints_its_first_game(run):
    run()
    assert Path("portable-damped.pdf").read_bytes() == pdf_of(named_scenario("portable-damped"))


def test_only_our_own_untouched_pdf_is_replaced_unasked(run):
    words, path = ("-o", "a.pdf", "--only", "guide"), Path("a.pdf")
    run("duel", *words)
    first = path.read_bytes()
    assert run("wager", *words).exit_code == 0
    assert path.read_bytes() != first
    for theirs in (b"%PDF-1.4 my army list %%EOF", first + b"my notes\n%%EOF\n"):
        path.write_bytes(theirs)
        assert "already exists" in run("duel", *words).stderr
        assert path.read_bytes() == theirs
    run("duel", *words, "--force")
    assert path.read_bytes() == first


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--only", "ringz"], "Did you mean 'rings'?"),
        (["alternating", "--only", "deck"], "has no deck to print"),
        (["-o", "nowhere/a.pdf"], "There is no folder 'nowhere'"),
        (["dual"], "Did you mean 'duel'?"),
    ],
)
def test_a_mistake_gets_one_message_and_no_file(run, words, message):
    result = run(*words)
    assert (result.exit_code, list(Path().iterdir())) == (1, [])
    assert message in result.stderr


def test_too_many_pages_are_refused_before_any_is_drawn(mocker):
    canvas = mocker.patch("tablebox.printing.document.Canvas")
    cards = [{"name": "Go", "side": "Red", "copies": 9999}]
    with pytest.raises(Refused, match=r"deck 1111.*the most is 250"):
        pdf_of(scenario_of(activation={"system": "deck", "cards": cards}))
    with pytest.raises(Refused, match=r"rings \d{3}.*the most is 250"):
        pdf_of(scenario_of(rings={"large": {"inches": 100}}))
    canvas.assert_not_called()


def test_letters_that_the_typeface_lacks_are_named(run):
    sides = "".join(f'[[sides]]\nname = "{name}"\n' for name in ("侍", "Red"))
    Path("s.toml").write_text(f'[activation]\nsystem = "command"\n{sides}', encoding="utf-8")
    assert "boxes: 侍" in run("s.toml", "--only", "deck").stderr


def test_without_reportlab_it_names_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "reportlab", None)
    assert "'print' extra" in run().stderr


def test_the_package_is_light_until_it_prints():
    script = (
        "import sys, tablebox.printing as printing\n"
        "assert not {'reportlab', 'segno', 'PIL'} & sys.modules.keys()\n"
        "from tablebox.files.scenarios import named_scenario\n"
        "assert printing.pdf_of(named_scenario('duel'), only=['guide']).startswith(b'%PDF')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
