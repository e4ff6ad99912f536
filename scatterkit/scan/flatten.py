"""A located page, made flat and evenly lit."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from scatterkit.scan.locate import Located
from scatterkit.scan.pictures import Grey
from scatterkit.scan.prints import MmBox

SCALE = 8  # pixels in a mm
_BORDER = 6  # mm round the corner marks
_REACH = 4  # mm by which a curl may move a printed tile

Ink = NDArray[np.float32]  # from 0 for bare paper to 1 for black


@dataclass(frozen=True)
class FlatPage:
    ink: Ink
    origin: tuple[float, float]
    noise: float
    blur: float  # in mm
    hidden: set[tuple[int, int]]  # the turn and slot of each line whose printed tile was not seen

    def pixels(self, box: MmBox) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        left, top = (box[0] - self.origin[0]) * SCALE, (box[1] - self.origin[1]) * SCALE
        return round(left), round(top), round(left + box[2] * SCALE), round(top + box[3] * SCALE)


def flatten(photo: Grey, found: Located) -> FlatPage:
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
        photo, found.to_photo @ to_mm, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    rough = FlatPage(_ink_of(grey), origin, 0, 0, set())
    blur = float(
        np.median([_blur_of(grey, rough.pixels(box)) for box in (*found.marks, page.code_box)])
    )
    tiles = {(line.turn, line.slot): _found_at(rough, line.tile, 1.2) for line in page.lines}
    ticks = [_found_at(rough, line.tick, 0) for line in page.lines if line.tick]
    marks = [(*rough.pixels(box)[:2], 0.0, 0.0, 1.0) for box in found.marks] * 3
    ink = _uncurled(rough.ink, np.array([*tiles.values(), *ticks, *marks]))
    sample = ink[::7, ::7]
    level = float(np.median(sample))
    noise = 1.5 * float(np.median(np.abs(sample - level)))
    usual = np.median([tile[4] for tile in tiles.values()])
    hidden = {line for line, tile in tiles.items() if tile[4] < usual * 0.55}
    return FlatPage(np.maximum(ink - level, 0), origin, noise, blur, hidden)


def _ink_of(grey: Any) -> Ink:
    """Closing wipes out anything as thin as a pen stroke, and leaves the light and its shadows."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 1.2)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((2 * SCALE + 1,) * 2, np.uint8))
    ink: Ink = 1 - cv2.GaussianBlur(grey, (0, 0), 0.6).astype(np.float32) / np.maximum(paper, 1)
    return ink


def _blur_of(grey: Any, box: tuple[int, int, int, int]) -> float:
    """How wide a printed edge has become, in whichever direction is worse."""
    patch = cv2.GaussianBlur(
        grey[box[1] - SCALE : box[3] + SCALE, box[0] - SCALE : box[2] + SCALE].astype(np.float32),
        (0, 0),
        0.7,
    )
    contrast = np.percentile(patch, 97) - np.percentile(patch, 3)
    steepest = min(np.percentile(np.abs(slope), 98) for slope in np.gradient(patch))
    return float(contrast / max(steepest, 1e-3) / math.sqrt(2 * math.pi) / SCALE)


@cache
def _outline(side: int, radius: int) -> Ink:
    """A printed box, with a margin."""
    drawn = np.zeros((side + 7, side + 7), np.float32)
    near, far = 3 + radius // 2, 3 + side - radius // 2
    drawn[[3, 3 + side], near : far + 1] = drawn[near : far + 1, [3, 3 + side]] = 1
    return cv2.GaussianBlur(drawn, (0, 0), 1.3).astype(np.float32)


def _found_at(
    page: FlatPage, box: MmBox, radius: float
) -> tuple[float, float, float, float, float]:
    """Where a printed box should be, how far from there it is, and how well it matched."""
    left, top, right, bottom = page.pixels(box)
    reach = min(_REACH * SCALE, left - 3, top - 3)
    window = page.ink[top - 3 - reach : bottom + 4 + reach, left - 3 - reach : right + 4 + reach]
    fits = cv2.matchTemplate(
        np.minimum(window, 0.35), _outline(right - left, int(radius * SCALE)), cv2.TM_CCOEFF_NORMED
    )
    _, best, _, (across, down) = cv2.minMaxLoc(fits)
    return (left + right) / 2, (top + bottom) / 2, across - reach, down - reach, best


def _uncurled(ink: Ink, boxes: Any) -> Ink:
    """Bend the page back by the smooth field that best explains where its printed boxes are."""
    height, width = ink.shape

    def terms(x: Any, y: Any) -> Any:
        x, y = 2 * x / width - 1, 2 * y / height - 1
        return np.stack([x**i * y**j for i in range(5) for j in range(5 - i)], -1)

    known, shifts = terms(boxes[:, 0], boxes[:, 1]), boxes[:, 2:4]
    trust = weights = np.clip(boxes[:, 4] - 0.3, 0, 1)
    for tolerance in (12, 6, 3, 2, 2):
        weighted = known.T * weights
        field = np.linalg.solve(
            weighted @ known + 0.002 * np.eye(known.shape[1]), weighted @ shifts
        )
        weights = trust / (1 + (np.linalg.norm(known @ field - shifts, axis=1) / tolerance) ** 4)
    xs, ys = np.meshgrid((np.arange(40) + 0.5) * width / 40, (np.arange(56) + 0.5) * height / 56)
    where = cv2.resize((terms(xs, ys) @ field).astype(np.float32), (width, height))
    where[..., 0] += np.arange(width, dtype=np.float32)
    where[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    return np.asarray(cv2.remap(ink, where, None, cv2.INTER_LINEAR), np.float32)
