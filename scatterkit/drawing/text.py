"""Fonts and text fitting.

All text goes through `draw_text`, which shrinks and wraps it into a box and never reads markup.
"""

import hashlib
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, repeat
from pathlib import Path
from typing import Literal, cast

from reportlab.lib.colors import Color
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from scatterkit.base.files import read_bytes
from scatterkit.base.problems import refusal
from scatterkit.drawing.geometry import Box

LEADING = 1.2  # of the type size: room for accents above and descenders below
_SHRINK = 0.96
# What a line keeps together. French puts a space before some marks and inside its quotes.
_PIECE = re.compile(r"(?:« )?(?:[^ /-]*[/-]+|[^ /-]+)(?: [:;?!»][.,]?(?= |$))* ?")

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Font:
    name: str  # as reportlab knows it
    cap_height: float = field(compare=False)
    widths: Mapping[str, float] = field(compare=False, repr=False)  # of each character, at 1 pt

    def printable(self, text: str) -> str:
        """The text as it will be drawn, with a stand-in for each character that no font has."""
        stand_in = "\ufffd" if "\ufffd" in self.widths else "?"
        return "".join(
            c if c in self.widths or _viewers_font(c) else stand_in for c in one_line_of(text)
        )

    def width(self, printable: str) -> float:
        return sum(map(self.widths.get, printable, repeat(1.0)))  # East Asian characters are square


@dataclass(frozen=True)
class Style:
    font: Font
    size: float  # the largest; text that needs to is drawn smaller
    colour: Color
    align: Align = "left"


@dataclass(frozen=True)
class Fit:
    lines: tuple[str, ...]
    size: float
    whole_words: bool = True

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def load_font(path: Path) -> Font:
    data = read_bytes(path)
    try:
        return _register(data)
    except Exception:  # reportlab's parser raises whatever a damaged table leads to
        cause = "This is not a TrueType font that can be embedded."
        raise refusal(path, cause, "Use a .ttf file with letters and punctuation.") from None


@lru_cache(maxsize=16)
def _register(data: bytes) -> Font:
    name = hashlib.sha256(data).hexdigest()[:16]
    font = TTFont(name, io.BytesIO(data))
    font.face.makeSubset([ord(" "), ord("?")])  # damaged outlines show up now, not when saving
    pdfmetrics.registerFont(font)
    # Measure what will be drawn: reportlab keeps only the first font with a given inner name.
    face = cast(TTFont, pdfmetrics.getFont(name)).face
    widths = {chr(c): face.charWidths[c] / 1000 for c, glyph in face.charToGlyph.items() if glyph}
    if not {" ", "?"} <= widths.keys():
        raise ValueError("no stand-in")
    return Font(name, min(face.capHeight / 1000, 0.75), widths)


@lru_cache(maxsize=4096)
def _viewers_font(character: str) -> str:
    """For Chinese, Japanese and Korean, a font that PDF viewers supply; nothing otherwise."""
    for name, encoding in (("STSong-Light", "gbk"), ("HYGothic-Medium", "euc-kr")):
        if character >= "\u3000" and character.encode(encoding, errors="ignore"):
            if name not in pdfmetrics.getRegisteredFontNames():
                pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    return ""


def one_line_of(text: str) -> str:
    """One line, with accents composed and without the characters that have no shape."""
    if not (text.isascii() and text.isprintable()):
        spaced = " ".join(unicodedata.normalize("NFC", text).split())
        text = "".join(c for c in spaced if not _is_invisible(c))
    return " ".join(text.split())


def _is_invisible(character: str) -> bool:
    variation_selector = "\ufe00" <= character <= "\ufe0f"
    return variation_selector or unicodedata.category(character) in ("Cc", "Cf")


def fit(text: str, style: Style, width: float, height: float) -> Fit:
    """The largest setting of the text that fits. Words are split only as a last resort."""
    largest = min(style.size, height / LEADING)
    return _fit(text, style.font, largest, width, height, style.align == "centre")


@lru_cache(maxsize=4096)
def _fit(text: str, font: Font, largest: float, width: float, height: float, balance: bool) -> Fit:
    if width <= 0 or height <= 0:
        raise ValueError(f"a box of {width} by {height} holds no text")
    text = font.printable(text)
    if font.width(text) * largest <= width:
        return Fit((text,), largest)
    pieces = _PIECE.findall(text)
    whole_size = width / max(font.width(piece.rstrip()) for piece in pieces)
    whole_words = whole_size >= min(largest, max(6, largest / 4))
    size = min(largest, whole_size * 0.999) if whole_words else largest
    size = min(size, (width * height / LEADING / font.width(text)) ** 0.5)  # no more area than this
    size = min(size, width / max(map(font.width, set(text))))
    while True:
        found = Fit(_wrap(pieces, font, width / size), size, whole_words)
        if found.height <= height + 1e-6:
            return _balanced(found, pieces, font, width / size) if balance else found
        size *= _SHRINK


def _balanced(found: Fit, pieces: list[str], font: Font, measure: float) -> Fit:
    """The same number of lines at their narrowest, so that no word is left on its own."""
    widest_word = max(font.width(piece.rstrip()) for piece in pieces)
    while (measure := measure * _SHRINK) >= widest_word:
        lines = _wrap(pieces, font, measure)
        if len(lines) > len(found.lines):
            break
        found = replace(found, lines=lines)
    return found


def _wrap(pieces: list[str], font: Font, measure: float) -> tuple[str, ...]:
    lines, used = [""], 0.0
    for piece in _split_long(pieces, font, measure):
        if lines[-1] and used + font.width(piece.rstrip()) > measure:
            lines.append("")
            used = 0.0
        lines[-1] += piece
        used += font.width(piece)
    return tuple(line.rstrip() for line in lines)


def _split_long(pieces: list[str], font: Font, measure: float) -> Iterator[str]:
    for piece in pieces:
        if font.width(piece.rstrip()) > measure:
            yield from piece
        else:
            yield piece


def draw_text(canvas: Canvas, text: str, box: Box, style: Style) -> None:
    """Draw all of the text inside the box, midway between its top and bottom."""
    if not text:
        return
    setting = fit(text, style, box.width, box.height)
    step = setting.size * LEADING
    baseline = box.centre[1] + (setting.height - step - style.font.cap_height * setting.size) / 2
    share = {"left": 0, "centre": 0.5, "right": 1}[style.align]
    pen = canvas.beginText()
    pen.setFont(style.font.name, setting.size)
    pen.setFillColor(style.colour)
    for number, line in enumerate(setting.lines):
        spare = box.width - style.font.width(line) * setting.size
        pen.setTextOrigin(box.x + spare * share, baseline - number * step)
        if not line.isascii() and not style.font.widths.keys() >= set(line):
            for name, run in groupby(
                line, lambda c: style.font.name if c in style.font.widths else _viewers_font(c)
            ):
                pen.setFont(name, setting.size)
                pen.textOut("".join(run))
            pen.setFont(style.font.name, setting.size)
        else:
            pen.textLine(line)
    canvas.drawText(pen)
