"""Paper sizes and rectangles. Lengths are in points, from the bottom left of the page."""

from dataclasses import dataclass

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MARGIN = 10 * MM


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    # Each cut gives the strip that it takes, and then what is left beyond the gap.

    def cut_top(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        strip = Box(self.x, self.top - height, self.width, height)
        return strip, Box(self.x, self.y, self.width, self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        strip = Box(self.x, self.y, self.width, height)
        return strip, Box(self.x, strip.top + gap, self.width, self.height - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        strip = Box(self.x, self.y, width, self.height)
        return strip, Box(strip.right + gap, self.y, self.width - width - gap, self.height)

    def cut_right(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        strip = Box(self.right - width, self.y, width, self.height)
        return strip, Box(self.x, self.y, self.width - width - gap, self.height)

    def columns(self, count: int, gap: float = 0) -> "list[Box]":
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> "list[Box]":
        """Equal rows, from the top down."""
        height = (self.height - gap * (count - 1)) / count
        first = self.top - height
        return [Box(self.x, first - i * (height + gap), self.width, height) for i in range(count)]


def page_box(paper: str) -> Box:
    if paper not in PAPERS:
        raise ValueError(f"paper must be one of {', '.join(PAPERS)}, not {paper!r}")
    return Box(0, 0, *PAPERS[paper])
