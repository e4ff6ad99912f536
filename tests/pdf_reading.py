"""PDFs read back as a viewer sees them."""

from dataclasses import dataclass

import pypdfium2 as pdfium
from PIL.Image import Image

from scatterkit.drawing.geometry import Box
from scatterkit.printing.pads import Press


@dataclass(frozen=True)
class Page:
    size: tuple[float, float]
    text: str  # on one line
    characters: tuple[tuple[str, Box], ...]  # without the spaces
    trim: tuple[float, ...]
    bleed: tuple[float, ...]

    def find(self, word: str) -> list[Box]:
        """The box of each character of the word, where it first appears."""
        word = word.replace(" ", "")
        start = "".join(character for character, _ in self.characters).index(word)
        return [box for _, box in self.characters[start : start + len(word)]]

    def centre_of(self, word: str) -> tuple[float, float]:
        boxes = self.find(word)
        across = min(box.x for box in boxes) + max(box.right for box in boxes)
        return across / 2, (min(box.y for box in boxes) + max(box.top for box in boxes)) / 2

    def lies_within(self, area: Box) -> bool:
        return all(
            area.x <= box.x and box.right <= area.right and area.y <= box.y and box.top <= area.top
            for _, box in self.characters
        )


def read_pages(pdf: bytes) -> list[Page]:
    with pdfium.PdfDocument(pdf) as document:
        return [_read(page) for page in document]


def _read(page: pdfium.PdfPage) -> Page:
    text = page.get_textpage()
    found = [chr(pdfium.raw.FPDFText_GetUnicode(text, i)) for i in range(text.count_chars())]
    characters = []
    for index, character in enumerate(found):
        if not character.isspace():
            left, bottom, right, top = text.get_charbox(index)
            characters.append((character, Box(left, bottom, right - left, top - bottom)))
    words = " ".join("".join(found).split())
    return Page(page.get_size(), words, tuple(characters), page.get_trimbox(), page.get_bleedbox())


def picture(pdf: bytes, page: int = 0) -> Image:
    """The page in grey, one pixel to a point."""
    with pdfium.PdfDocument(pdf) as document:
        return document[page].render().to_pil().convert("L")


def pads_pdf(pads, template, rules, **options):
    press = Press(template, rules, **options)
    return press.print(press.lay_out(pads))[0]
