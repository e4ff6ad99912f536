"""Panels, lines, the logo, and drawings that are stored once and used many times."""

import hashlib
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import Box

_FORM_REACH = 2000  # a form is clipped to its bounds, so these lie beyond any page


def panel(
    canvas: Canvas,
    box: Box,
    *,
    fill: Color | None = None,
    edge: Color | None = None,
    radius: float = 0,
    weight: float = 0.7,
) -> None:
    if fill:
        canvas.setFillColor(fill)
    if edge:
        canvas.setStrokeColor(edge)
        canvas.setLineWidth(weight)
    filled, stroked = int(fill is not None), int(edge is not None)
    if radius:
        canvas.roundRect(box.x, box.y, box.width, box.height, radius, stroke=stroked, fill=filled)
    else:
        canvas.rect(box.x, box.y, box.width, box.height, stroke=stroked, fill=filled)


def disc(canvas: Canvas, centre: tuple[float, float], radius: float, colour: Color) -> None:
    canvas.setFillColor(colour)
    canvas.circle(*centre, radius, stroke=0, fill=1)


def line(
    canvas: Canvas,
    start: tuple[float, float],
    end: tuple[float, float],
    colour: Color,
    weight: float = 0.5,
    dash: tuple[float, ...] = (),
) -> None:
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(weight)
    if dash:
        canvas.setDash(list(dash))
    canvas.line(*start, *end)
    if dash:
        canvas.setDash([])


def underline(canvas: Canvas, box: Box, colour: Color, weight: float = 0.5) -> None:
    line(canvas, (box.x, box.y), (box.right, box.y), colour, weight)


def mixed(colour: Color, other: Color, share: float) -> Color:
    """`colour` with this share of `other` stirred in."""
    red, green, blue = (a + (b - a) * share for a, b in zip(colour.rgb(), other.rgb(), strict=True))
    return Color(red, green, blue)


def clip_to(canvas: Canvas, box: Box, radius: float) -> None:
    path = canvas.beginPath()
    path.roundRect(box.x, box.y, box.width, box.height, radius)
    canvas.clipPath(path, stroke=0)


@contextmanager
def shifted(canvas: Canvas, x: float = 0, y: float = 0, turn: float = 0) -> Iterator[None]:
    """Draw with the origin moved to (x, y) and then turned anticlockwise by some degrees."""
    canvas.saveState()
    canvas.translate(x, y)
    if turn:
        canvas.rotate(turn)
    yield
    canvas.restoreState()


def stamp(canvas: Canvas, key: object, draw: Callable[[], None]) -> None:
    """Call `draw` only the first time that this key is seen, and reuse its drawing after that."""
    name = hashlib.sha256(ascii(key).encode()).hexdigest()[:16]
    if not canvas.hasForm(name):
        canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        draw()
        canvas.endForm()
    canvas.doForm(name)


def logo_width(logo: bytes, height: float) -> float:
    across, down = ImageReader(io.BytesIO(logo)).getSize()
    return float(height * min(across / down, 3))


def draw_logo(canvas: Canvas, logo: bytes, box: Box) -> None:
    def draw() -> None:
        picture = ImageReader(io.BytesIO(logo))
        canvas.drawImage(
            picture, box.x, box.y, box.width, box.height, mask="auto", preserveAspectRatio=True
        )

    stamp(canvas, ("logo", box), draw)
