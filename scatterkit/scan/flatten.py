"""A located page, made flat and evenly lit."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from scatterkit.scan.causes import edge_width
from scatterkit.scan.locate import Located
from scatterkit.scan.pictures import Grey
from scatterkit.scan.prints import MmBox
from scatterkit.scan.streaks import without_streaks
from scatterkit.scan.tiles import SCALE, TILE_RADIUS, Ink, box_in, ink_of

_BORDER = 6  # mm round the corner marks
_REACH = 4  # mm by which a curl may move a printed tile
_STREAK = 60  # mm; nobody writes so long a line down the page


@dataclass(frozen=True)
class FlatPage:
    ink: Ink
    streaks: Grey  # a mask of what they hid
    origin: tuple[float, float]
    noise: float
    blur: float  # in mm
    hidden: set[tuple[int, int]]  # the turn and slot of each line whose printed tile was not seen

    def pixels(self, box: MmBox) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        left, top = (box[0] - self.origin[0]) * SCALE, (box[1] - self.origin[1]) * SCALE
        return round(left), round(top), round(left + box[2] * SCALE), round(top + box[3] * SCALE)


def flatten(found: Located) -> FlatPage:
    page = found.page
    first, last = page.corners[0], page.corners[2]
    origin = first[0] - _BORDER, first[1] - _BORDER
    size = [round((last[n] + last[n + 2] + _BORDER - origin[n]) * SCALE) for n in (0, 1)]
    to_mm = np.array(
        [
            [1 / SCALE, 0, origin[0] + 0.5 / SCALE],
            [0, 1 / SCALE, origin[1] + 0.5 / SCALE],
            [0, 0, 1],
        ]
    )
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    grey = cv2.warpPerspective(
        found.photo, found.to_photo @ to_mm, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    # Across the page, only a streak runs on into both margins.
    grey, streaks = without_streaks(grey, SCALE, _STREAK * SCALE, size[0] - _BORDER * SCALE)
    rough = FlatPage(ink_of(grey), streaks, origin, 0, 0, set())
    blur = float(
        np.median([_blur_of(grey, rough.pixels(box)) for box in (*found.marks, page.code_box)])
    )
    tiles = {
        (line.turn, line.slot): _found_at(rough, line.tile, TILE_RADIUS) for line in page.lines
    }
    ticks = [_found_at(rough, line.tick, 0) for line in page.lines if line.tick]
    if ticks and np.median([tick[4] for tick in ticks]) < 0.5:
        ticks = []  # a black and white scan loses their grey boxes
    marks = [(*rough.pixels(box)[:2], 0.0, 0.0, 1.0) for box in found.marks] * 3
    where = _uncurling(rough.ink, np.array([*tiles.values(), *ticks, *marks]))
    ink = np.asarray(cv2.remap(rough.ink, where, None, cv2.INTER_LINEAR), np.float32)
    if streaks.any():
        streaks = np.asarray(cv2.remap(streaks, where, None, cv2.INTER_NEAREST), np.uint8)
    sample = ink[::7, ::7]
    level = float(np.median(sample))
    noise = 1.5 * float(np.median(np.abs(sample - level)))
    usual = np.median([tile[4] for tile in tiles.values()])
    hidden = {line for line, tile in tiles.items() if tile[4] < usual * 0.55}
    return FlatPage(np.maximum(ink - level, 0), streaks, origin, noise, blur, hidden)


def _blur_of(grey: Any, box: tuple[int, int, int, int]) -> float:
    left, top, right, bottom = box
    return edge_width(grey[top - SCALE : bottom + SCALE, left - SCALE : right + SCALE]) / SCALE


def _found_at(
    page: FlatPage, box: MmBox, radius: float
) -> tuple[float, float, float, float, float]:
    """Where a printed box should be, how far from there it is, and how well it matched."""
    left, top, right, bottom = page.pixels(box)
    reach = min(_REACH * SCALE, left - 3, top - 3)
    window = page.ink[top - 3 - reach : bottom + 4 + reach, left - 3 - reach : right + 4 + reach]
    return (left + right) / 2, (top + bottom) / 2, *box_in(window, right - left, radius)


def _uncurling(ink: Ink, boxes: Any) -> Any:
    """Where each pixel comes from, by the smooth field that best explains the printed boxes."""
    height, width = ink.shape
    powers = [(i, j) for i in range(5) for j in range(5 - i)]

    def terms(x: Any, y: Any) -> Any:
        x, y = 2 * x / width - 1, 2 * y / height - 1
        return np.stack([x**i * y**j for i, j in powers], -1)

    known, shifts = terms(boxes[:, 0], boxes[:, 1]), boxes[:, 2:4]
    trust = weights = np.clip(boxes[:, 4] - 0.3, 0, 1)
    # Three columns of tiles say nothing of tighter bends across the page.
    stiffness = np.diag([0.05 if i > 2 else 0.002 for i, _ in powers])
    for tolerance in (12, 6, 3, 2, 2):
        weighted = known.T * weights
        field = np.linalg.solve(weighted @ known + stiffness, weighted @ shifts)
        weights = trust / (1 + (np.linalg.norm(known @ field - shifts, axis=1) / tolerance) ** 4)
    xs, ys = np.meshgrid((np.arange(40) + 0.5) * width / 40, (np.arange(56) + 0.5) * height / 56)
    where = cv2.resize((terms(xs, ys) @ field).astype(np.float32), (width, height))
    where[..., 0] += np.arange(width, dtype=np.float32)
    where[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    return where
