"""What lets a photo of a pad be read: a mark in each corner, and a code that names the page."""

import re
from collections.abc import Sequence

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MARGIN, MM, PAPERS, Box
from scatterkit.drawing.shapes import shifted

# Markers 0 to 3 of OpenCV's 4x4 ArUco dictionary, clockwise from the top left. A 1 is black.
_MARKERS = (
    "0100 1010 1100 1101",
    "1111 0000 0110 0101",
    "1100 1100 1101 0010",
    "0110 0110 1011 1001",
)
_UNPRINTED = 14.5 * MM  # what a home inkjet may leave blank at the top or the bottom


def safe_area(page: Box) -> Box:
    """What reaches the paper on any printer, even if A4 is printed at actual size on Letter."""
    overhang = page.height - PAPERS["letter"][1]
    return page.inset(MARGIN, max(_UNPRINTED, overhang) + MM)


def corners_of(area: Box, side: float) -> tuple[Box, ...]:
    left, right, top, bottom = area.x, area.right - side, area.top - side, area.y
    return tuple(
        Box(x, y, side, side)
        for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))
    )


def draw_corners(canvas: Canvas, corners: Sequence[Box]) -> None:
    for box, marker in zip(corners, _MARKERS, strict=True):
        rows = ["111111", *(f"1{row}1" for row in marker.split()), "111111"]
        _draw_squares(canvas, box, rows)


def draw_code(canvas: Canvas, box: Box, text: str) -> None:
    import segno  # slow to load, and most who lay pads out never draw them

    # Choosing the best mask would take most of the time of a large print.
    code = segno.make_qr(text, error="q", mask=2, boost_error=False)
    _draw_squares(canvas, box, ["".join(map(str, row)) for row in code.matrix])


def _draw_squares(canvas: Canvas, box: Box, rows: Sequence[str]) -> None:
    """As one path, so that no hairline shows between the squares."""
    runs = (
        f"{run.start()} {down} {len(run[0])} 1 re"
        for down, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    with shifted(canvas, box.x, box.top):
        canvas.scale(box.width / len(rows), -box.height / len(rows))
        canvas.setFillColor(black)
        canvas.addLiteral(f"{' '.join(runs)} f")
