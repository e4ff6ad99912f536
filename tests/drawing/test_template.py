import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import reportlab
from click.testing import CliRunner
from pdf_reading import pads_pdf, picture
from PIL import Image

from scatterkit.base.problems import InputError
from scatterkit.base.resources import built_in_names
from scatterkit.cli.main import main
from scatterkit.drawing.template import Template, load_template
from scatterkit.game.cards import Card, Deck
from scatterkit.game.rules import HouseRules
from scatterkit.printing.card_options import CardOptions
from scatterkit.printing.cards import cards_pdf
from scatterkit.printing.pad_owner import Pad

CARDS = (Card("INTERNATIONALISATION", "A long one"),)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("club").mkdir()


def loaded(yaml: str) -> Template:
    Path("club/look.yaml").write_text(yaml, encoding="utf-8")
    return load_template("club/look.yaml")


def pad(template: Template, *, slips: bool = False) -> bytes:
    return pads_pdf([Pad("Ana", "1", "1", CARDS)], template, HouseRules(), slips=slips)


def run(*words: str):
    return CliRunner().invoke(main, ["template", *words])


def test_keys_left_out_take_the_classic_value():
    assert loaded("title: Quiz Night") == replace(load_template(), title="Quiz Night")


def test_every_problem_is_reported_with_its_line():
    yaml = (
        "titel: Club\n"
        "logo: lost.png\n"
        "colours:\n"
        "  ink: #112233\n"
        "  accent: '#ffe'\n"
        "  tint: beige\n"
        "fonts:\n"
        "  bold: look.yaml\n"
        "card:\n"
        "  style: outlin\n"
        "pad:\n"
        "  line_height: 2\n"
    )
    with pytest.raises(InputError) as caught:
        loaded(yaml)
    found = {int(problem.place.split()[-1]): str(problem) for problem in caught.value.problems}
    expected = {
        1: 'Did you mean "title"?',
        2: "no such file",
        4: 'Write it as "#112233"',
        5: "too pale",
        6: "colour code",
        8: "not a TrueType font",
        10: 'Did you mean "outline"?',
        12: "from 6 to 12",
    }
    assert found.keys() == expected.keys()
    assert all(words in found[line] for line, words in expected.items())


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("format: 2", "newer scatterkit"),
        ("logo: look.yaml", "not a PNG or JPEG"),
        ("title: 大会", "font lacks"),
        ("colours: {tint: '#222'}", "cannot be read on"),
    ],
)
def test_what_would_print_badly_is_refused(yaml, cause):
    with pytest.raises(InputError, match=cause):
        loaded(yaml)


def test_a_misspelt_name_gets_a_hint():
    with pytest.raises(InputError, match='Did you mean "ink-saver"'):
        load_template("inksaver")


def test_a_font_and_a_logo_are_found_beside_the_template():
    shutil.copy(Path(reportlab.__file__).parent / "fonts/VeraBd.ttf", "club/bold.ttf")
    Image.new("RGB", (40, 40), "black").save("club/logo.png")
    template = loaded("logo: logo.png\nfonts: {bold: bold.ttf}")
    assert template.missing_glyphs("Жук") == "Жук"
    assert b"BitstreamVera" in pad(template)
    assert picture(pad(template)).crop((68, 58, 90, 78)).getextrema() == (0, 0)
    assert b"/Subtype /Image" in cards_pdf(Deck("Club", CARDS), template, CardOptions())


@pytest.mark.parametrize("sizes", ["30, line_height: 6", "150, line_height: 12"])
@pytest.mark.parametrize("slips", [False, True])
def test_the_extreme_pad_sizes_print(sizes, slips):
    assert pad(loaded(f"pad: {{line_width: {sizes}}}"), slips=slips).startswith(b"%PDF")


@pytest.mark.parametrize("name", built_in_names("templates"))
def test_a_listed_template_can_be_copied_and_checked(name):
    assert name in run("list").stdout
    assert run("copy", name, "mine.yaml").exit_code == 0
    result = run("check", "mine.yaml")
    assert result.exit_code == 0
    assert "Warning" not in result.stderr
    assert load_template("mine.yaml") == load_template(name)


def test_copy_never_overwrites():
    Path("mine.yaml").write_text("mine", encoding="utf-8")
    assert run("copy", "classic", "mine.yaml").exit_code == 1
    assert Path("mine.yaml").read_text(encoding="utf-8") == "mine"
