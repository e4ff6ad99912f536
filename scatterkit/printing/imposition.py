"""Where cards go on a sheet, where it is cut, and how its back meets its front."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from scatterkit.drawing.geometry import MM, Box
from scatterkit.drawing.shapes import line, shifted

UNPRINTABLE = 5 * MM  # office printers leave up to this much of each edge bare
_BORDER = 9.5 * MM  # that edge, and room for a crop mark
_LONGEST_MARK = 5 * MM


@dataclass(frozen=True)
class Grid:
    """Cells centred on an upright page, each the trimmed size of one piece."""

    page: Box
    cells: tuple[Box, ...]
    turned: bool  # whether the pieces lie sideways


def best_grid(page: Box, width: float, height: float, bleed: float) -> Grid:
    """The way round that puts more pieces on the page."""
    upright = Grid(page, _cells(page, width, height, bleed), turned=False)
    sideways = Grid(page, _cells(page, height, width, bleed), turned=True)
    return max(upright, sideways, key=lambda grid: len(grid.cells))


def _cells(page: Box, width: float, height: float, bleed: float) -> tuple[Box, ...]:
    room, width, height = page.inset(_BORDER), width + 2 * bleed, height + 2 * bleed
    # The allowance stops rounding from losing a row that fits exactly.
    across, down = int(room.width / width + 1e-6), int(room.height / height + 1e-6)
    if not across or not down:
        return ()
    block = room.middle(across * width, down * height)
    return tuple(cell.inset(bleed) for row in block.rows(down) for cell in row.columns(across))


def behind(cell: Box, page: Box) -> Box:
    """The same patch of paper, seen after turning the sheet like the page of a book."""
    return Box(page.width - cell.right, cell.y, cell.width, cell.height)


@contextmanager
def back_of_sheet(
    canvas: Canvas, page: Box, flip: str, offset: tuple[float, float]
) -> Iterator[None]:
    """Draw a back as if the sheet turned like a book, whichever way the printer turns it."""
    origin = (page.width, page.height, 180) if flip == "short" else (0, 0, 0)
    with shifted(canvas, *origin), shifted(canvas, offset[0] * MM, offset[1] * MM):
        yield


def draw_crop_marks(canvas: Canvas, grid: Grid, clearance: float, *, folds: bool) -> None:
    """Mark each cut in the margins, where no mark can show on a card. Folds are dotted."""
    xs = sorted({round(x, 2) for cell in grid.cells for x in (cell.x, cell.right)})
    ys = sorted({round(y, 2) for cell in grid.cells for y in (cell.y, cell.top)})
    inner = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]).inset(-clearance)
    across = min(_LONGEST_MARK, inner.x - UNPRINTABLE)
    down = min(_LONGEST_MARK, inner.y - UNPRINTABLE)

    def mark_x(x: float, dash: tuple[float, ...] = ()) -> None:
        line(canvas, (x, inner.y), (x, inner.y - down), black, 0.4, dash)
        line(canvas, (x, inner.top), (x, inner.top + down), black, 0.4, dash)

    def mark_y(y: float, dash: tuple[float, ...] = ()) -> None:
        line(canvas, (inner.x, y), (inner.x - across, y), black, 0.4, dash)
        line(canvas, (inner.right, y), (inner.right + across, y), black, 0.4, dash)

    for x in xs:
        mark_x(x)
    for y in ys:
        mark_y(y)
    if folds:
        mark, axis = (mark_x, 0) if grid.turned else (mark_y, 1)
        for middle in sorted({round(cell.centre[axis], 2) for cell in grid.cells}):
            mark(middle, (1, 1.5))
