"""The long straight lines that dirt in a scanner's feeder, or in a printer, draws on a page."""

from typing import Any

import cv2
import numpy as np

from scatterkit.scan.pictures import Grey

_STEP = 3  # only every third row is searched
_PALE, _OPAQUE = 0.1, 0.55  # shares of the light that a streak takes


def without_streaks(grey: Any, mm: float, down: float, across: float) -> tuple[Grey, Grey]:
    """The picture mended, and a mask of where a streak hid whatever was under it.

    `mm` is the pixels in one. A streak runs unbroken for `down` or `across` pixels.
    """
    mended, hidden = grey.copy(), np.zeros_like(grey)
    _mend(mended, hidden, mm, down)
    _mend(mended.T, hidden.T, mm, across)
    return mended, hidden


def _mend(grey: Any, hidden: Any, mm: float, length: float) -> None:
    rows = cv2.blur(np.ascontiguousarray(grey[::_STEP]), (3, 1))
    paper = cv2.morphologyEx(rows, cv2.MORPH_CLOSE, np.ones((1, round(3 * mm) * 2 + 1), np.uint8))
    # Print that it crosses must not break it, so whatever is really dark counts too.
    dark = (rows < paper * np.float32(1 - _PALE)) | (rows < np.percentile(rows[::9, ::9], 80) / 3)
    # Short pieces, with a little play, can follow a slant or a curl.
    play, piece = np.ones((1, 5), np.uint8), np.ones((round(6 * mm / _STEP) * 2 + 1, 1), np.uint8)
    runs = cv2.morphologyEx(cv2.dilate(dark.astype(np.uint8), play), cv2.MORPH_OPEN, piece)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(runs)
    for label, (left, top, width, height, area) in enumerate(boxes):
        if label and height * _STEP >= max(length, 60) and area < height * 7 * mm:
            band = labels[top : top + height, left : left + width] == label
            ys, middles = np.arange(height), (band * np.arange(width)).sum(1) / band.sum(1)
            bare = band.sum(1) <= np.median(band.sum(1)) + 1  # of writing that runs beside it
            path = np.polynomial.Polynomial.fit((top + ys[bare]) * _STEP, left + middles[bare], 2)
            ys = np.arange(top * _STEP, min(len(grey), (top + height) * _STEP))
            _mend_along(grey, hidden, ys, path(ys), round(np.median(band.sum(1)) / 2) + 3)


def _mend_along(grey: Any, hidden: Any, ys: Any, middles: Any, reach: int) -> None:
    xs = np.rint(middles).astype(int)[:, None] + np.arange(-reach, reach + 1)
    at = ys[:, None], np.clip(xs, 0, grey.shape[1] - 1)
    strip = grey[at].astype(np.float32)
    light = strip / np.maximum(strip[:, [0, -1]].max(1, keepdims=True), 1)
    usual = np.median(light, 0)
    if usual.min() > 1 - _OPAQUE:
        # A pale one is divided out, which keeps the ink under it.
        away = np.rint((xs - middles[:, None]) * 4)
        for step in np.unique(away):
            strip[away == step] /= np.clip(np.median(light[away == step]), 1 - _OPAQUE, 1)
        grey[at] = np.minimum(strip, 255)
        return
    covered = np.flatnonzero(usual < 0.85)
    first, last = max(1, covered[0] - 1), min(2 * reach - 1, covered[-1] + 1)
    share = np.linspace(0, 1, last - first + 3)[1:-1]
    at = at[0], at[1][:, first : last + 1]
    grey[at] = strip[:, [first - 1]] * (1 - share) + strip[:, [last + 1]] * share
    hidden[at] = 1
