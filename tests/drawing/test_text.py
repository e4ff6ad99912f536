import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdf_reading import Page, read_pages

from scatterkit.drawing.geometry import Box, page_box
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.template import load_template
from scatterkit.drawing.text import draw_text, fit

CLASSIC = load_template()
BOX = Box(100, 100, 150, 30)


def pdf_of(text: str) -> bytes:
    canvas = new_canvas(CLASSIC, text, page_box("a4"))
    draw_text(canvas, text, BOX, CLASSIC.strong(20, align="centre"))
    return pdf_bytes(canvas)


def drawn(text: str) -> Page:
    return read_pages(pdf_of(text))[0]


@pytest.mark.parametrize(
    "text", ["Łódź", "Θάλασσα", "Путешествие", "W" * 200, "Ågy " * 50, "<img src='x'> &amp; (a\\"]
)
def test_text_is_drawn_whole_and_inside_its_box(text):
    page = drawn(text)
    assert page.text.replace(" ", "") == text.replace(" ", "")
    assert page.lies_within(BOX.inset(-0.5))


def test_a_character_that_the_font_lacks_gets_a_viewers_font_or_a_stand_in(monkeypatch):
    assert drawn("Li 🎲").text == "Li \ufffd"
    # A reader finds no 李 unless the machine has a font for it, so look at the PDF's own code.
    monkeypatch.setattr("reportlab.rl_config.pageCompression", 0)
    pdf = pdf_of("Li 李")
    font = re.search(rb"/BaseFont /STSong-Light /DescendantFonts.*?/Name (/F\d+)", pdf, re.S)[1]
    assert re.search(rb"%b [^(/]*\(%b\) Tj" % (font, "李".encode("utf-16-be")), pdf)
    assert CLASSIC.missing_glyphs("Łi 李李 م 🎲") == "李م🎲"


def test_control_characters_are_harmless():
    assert drawn("a\x00b\x1b\u202ec\nd\ud800").text == "abc d\ufffd"
    assert CLASSIC.missing_glyphs("a\x00\n\u200de\u0301") == ""


def test_a_word_shrinks_before_it_is_split():
    assert fit("THUNDERSTORM", CLASSIC.strong(40), 150, 200).lines == ("THUNDERSTORM",)


def test_centred_lines_are_balanced():
    lines = fit("Something found at a wedding", CLASSIC.strong(11, align="centre"), 140, 40).lines
    assert lines == ("Something found", "at a wedding")


@settings(deadline=None)
@given(st.text(max_size=200), st.floats(5, 500), st.floats(3, 300))
def test_any_text_fits_any_box(text, width, height):
    font = CLASSIC.bold
    setting = fit(text, CLASSIC.strong(30, align="centre"), width, height)
    assert setting.height <= height + 0.01
    assert all(font.width(line) * setting.size <= width + 0.01 for line in setting.lines)
    assert "".join(setting.lines).replace(" ", "") == font.printable(text).replace(" ", "")


def test_french_punctuation_stays_with_its_word():
    style = CLASSIC.plain(10)
    lines = fit("Un doute\u00a0? « Oslo » : non", style, 45, 200).lines
    assert lines == ("Un", "doute ?", "« Oslo » :", "non")
