"""A PDF in a template's fonts, and the characters that those lack."""

import io

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from scatterkit.base.problems import Findings
from scatterkit.base.translation import language_of
from scatterkit.drawing.geometry import Box
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import one_line_of

rl_config.useA85 = 0  # spelling the streams in ASCII is slow, and makes them a quarter larger

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def new_canvas(template: Template, title: str, page: Box, *, flip: str = "") -> Canvas:
    """A canvas whose `pdf_bytes` are the same for the same drawing.

    With an edge to `flip` on, it asks to be printed on both sides.
    """
    canvas = Canvas(
        io.BytesIO(),
        pagesize=(page.width, page.height),
        invariant=1,
        pdfVersion=(1, 7) if flip else (1, 6),  # the first with Duplex, and with PrintScaling
        lang=language_of(template.translations),
        # Or else an unembedded Helvetica is listed. The stubs mistake this for a number.
        initialFontName=template.regular.name,  # type: ignore[arg-type]
    )
    canvas.setTitle(one_line_of(title).encode(errors="replace").decode())
    canvas.setCreator("scatterkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    if flip:
        canvas.setViewerPreference("Duplex", _DUPLEX[flip])
    return canvas


def pdf_bytes(canvas: Canvas) -> bytes:
    data: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    return data


def warn_of_missing_glyphs(file: str, text: str, template: Template, findings: Findings) -> None:
    if lacking := template.missing_glyphs(text):
        advice = "A template of your own can name another font."
        findings.warn(file, f'the font has no "{lacking[:20]}", so check how it prints.', advice)
