"""The printed boxes round the key letters and for ticks, which say where each line really is."""

from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

SCALE = 8  # pixels in a mm
TILE_RADIUS = 1.2  # mm
_PEN = 0.14  # darker than the blur of any print beside it

Ink = NDArray[np.float32]  # from 0 for bare paper to 1 for black


def ink_of(grey: Any) -> Ink:
    """Closing wipes out anything as thin as a pen stroke, and leaves the light and its shadows."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 1.2)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((2 * SCALE + 1,) * 2, np.uint8))
    ink: Ink = 1 - cv2.GaussianBlur(grey, (0, 0), 0.6).astype(np.float32) / np.maximum(paper, 1)
    return ink


def box_in(window: Ink, side: int, radius: float) -> tuple[float, float, float]:
    """How many pixels right of and below the window's middle a box is, and how well it matched."""
    outline = _outline(side, int(radius * SCALE))
    fits = cv2.matchTemplate(np.minimum(window, 0.35), outline, cv2.TM_CCOEFF_NORMED)
    _, best, _, (across, down) = cv2.minMaxLoc(fits)
    return across - (fits.shape[1] - 1) / 2, down - (fits.shape[0] - 1) / 2, best


@cache
def _outline(side: int, radius: int) -> Ink:
    """A printed box, with a margin."""
    drawn = np.zeros((side + 7, side + 7), np.float32)
    near, far = 3 + radius // 2, 3 + side - radius // 2
    drawn[[3, 3 + side], near : far + 1] = drawn[near : far + 1, [3, 3 + side]] = 1
    return cv2.GaussianBlur(drawn, (0, 0), 1.3).astype(np.float32)


def is_crossed(tile: Ink, noise: float) -> bool:
    """Whether a stroke runs from corner to corner, going by the paper round the letter."""
    near, far = round(0.7 * SCALE), round(1.2 * SCALE)
    marked = []
    for strip in (tile[near:far], tile[-far:-near]):
        ink = strip.mean(0)[SCALE - 1 : 1 - SCALE]
        third, bare = len(ink) // 3 + 1, np.percentile(ink, 30) + max(_PEN, 4 * noise)
        marked += [ink[:third].max() > bare, ink[-third:].max() > bare]
    top_left, top_right, bottom_left, bottom_right = marked
    return bool((top_left and bottom_right) or (top_right and bottom_left))
