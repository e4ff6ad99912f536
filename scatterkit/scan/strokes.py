"""The handwriting on one line, apart from the print, its neighbours and what was added later."""

from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import Any

import cv2
import numpy as np

from scatterkit.scan.flatten import FlatPage
from scatterkit.scan.prints import MmBox
from scatterkit.scan.tiles import SCALE, Ink

_OVER = 3 * SCALE  # how far writing may stray above and below its line
_SMALLEST_WORD = 6 * SCALE
_APART = 5 * SCALE  # a mark this far after the answer is the table's, not the player's


@dataclass(frozen=True)
class Handwriting:
    view: Ink  # only this line, for a person to look at
    ink: Ink | None = None  # only the answer, if there is one
    faint: bool = False
    struck: bool = False
    rewritten: bool = False
    ticked: bool = False
    tick_unclear: bool = False
    streaked: bool = False


def handwriting(
    page: FlatPage, box: MmBox, tick: MmBox | None = None, *, small: bool = False
) -> Handwriting:
    """A `small` field has print close by, and may hold as little as one figure."""
    left, top, right, bottom = page.pixels(box)
    end = page.pixels(tick)[2] + 2 * SCALE if tick else right + SCALE * (not small)
    over = 2 if small else _OVER
    view = page.ink[top - over : bottom + over, left - 3 : end]
    streaks = page.streaks[top - over : bottom + over, left - 3 : end]
    band = slice(over, over + bottom - top)
    ink = _without_rule(view, band.stop)
    square = None
    if tick:
        x, y, far, low = page.pixels(tick)
        square = slice(y - top + over, low - top + over), slice(x - left + 3, far - left + 3)
        _erase_frame(ink, square)
    smooth, floor = cv2.GaussianBlur(ink, (0, 0), 0.9), max(0.05, 3 * page.noise)
    darkest = float(np.percentile(smooth[band], 99.3))
    # A pencilled word may stand beside a pen's stroke, so each is set against what is near it.
    near = cv2.dilate(smooth[band].max(0, keepdims=True), np.ones((1, 5 * SCALE), np.uint8))
    marked = smooth > np.maximum(floor, np.clip(0.3 * near, 0.12 * darkest, 0.33 * darkest))
    strokes = _own(marked, band)
    view = _alone(view, marked, strokes, band)
    ticked, unclear = _take_tick(strokes, square, streaks) if square else (False, False)
    words = _words(strokes)
    if not words or (words[-1].stop - words[0].start < 0.7 * _SMALLEST_WORD and not small):
        return Handwriting(view)
    for run in _level_runs(strokes):  # the next word may follow a struck one with hardly a gap
        if _is_struck(strokes[:, run], smooth[:, run]):
            beside = strokes.copy()
            beside[:, run] = 0
            words = sorted(
                [run, *(w for w in _words(beside) if w.stop - w.start > 2 * SCALE)],
                key=attrgetter("start"),
            )
            break
    crossed = [
        w for w in words if _is_struck(strokes[:, w], smooth[:, w]) or _is_scribble(strokes[:, w])
    ]
    kept = [word for word in words if word not in crossed]
    rewritten = bool(crossed) and any(word.stop - word.start > _SMALLEST_WORD for word in kept)
    mask = np.zeros_like(strokes)
    for word in kept if rewritten else words:
        mask[:, word] = strokes[:, word]
    rows, columns = np.nonzero(mask)
    streaked = streaks[
        rows.min() : rows.max(), max(0, columns.min() - SCALE) : columns.max() + SCALE
    ]
    ink *= cv2.dilate(mask, np.ones((5, 5), np.uint8))
    ink = ink[
        max(0, rows.min() - 2) : rows.max() + 3, max(0, columns.min() - 2) : columns.max() + 3
    ]
    faint = darkest < max(0.1, 5 * page.noise)
    return Handwriting(
        view,
        ink,
        faint,
        bool(crossed) and not rewritten,
        rewritten,
        ticked,
        unclear,
        bool(streaked.any()),
    )


def _without_rule(view: Ink, rule: int) -> Ink:
    """Take away whatever runs level for longer than a letter, close to where a rule is printed."""
    ink = view.copy()
    for y in (rule, len(view) - rule):  # its own, and that of the line above
        near = slice(max(0, y - 7), y + 8)
        thick = cv2.dilate(cv2.blur(view[near], (5, 1)), np.ones((3, 1), np.uint8))
        ink[near] -= cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((1, 7 * SCALE), np.uint8))
    return np.maximum(ink, 0)


def _erase_frame(ink: Ink, square: tuple[slice, slice]) -> None:
    """The box is grey, so a pen that crosses it keeps some of its darkness."""
    rows, columns = square
    frame = np.zeros(ink.shape, bool)
    frame[rows.start - 4 : rows.stop + 5, columns.start - 4 : columns.stop + 5] = True
    frame[rows.start + 4 : rows.stop - 3, columns.start + 4 : columns.stop - 3] = False
    frame[: _OVER + 5, columns.start - 4 : columns.stop + 5] = True  # the box of the line above
    ink[frame] = np.maximum(ink[frame] - 1.25 * np.percentile(ink[frame], 88), 0)
    ink[:, columns.stop + 7 :] = 0  # the next card's tile


def _own(marked: Any, band: slice) -> Any:
    """The strokes that lie mostly on this line, with their tails."""
    count, labels, sizes, _ = cv2.connectedComponentsWithStats(marked.astype(np.uint8))
    # People write on the rule, not under the one above.
    lower = slice(band.start + SCALE, band.stop + SCALE // 2)
    inside, area = np.bincount(labels[lower].ravel(), minlength=count), sizes[:, cv2.CC_STAT_AREA]
    own = (area > 9) & ((inside > 0.5 * area) | (inside > 4 * SCALE**2))
    own[0] = False
    strokes = own[labels].astype(np.uint8)
    joined = (own & (inside < 0.7 * area))[labels]  # to a neighbour's writing
    joined[band.start : lower.stop + SCALE] = False
    strokes[joined] = 0
    return strokes


def _alone(view: Ink, marked: Any, own: Any, band: slice) -> Ink:
    """The line with its own tails, and with nothing that reaches in from above or below."""
    keep = np.zeros(view.shape, bool)
    keep[band.start + SCALE : band.stop + 4] = True
    labels = cv2.connectedComponents(marked.astype(np.uint8) - own)[1]
    foreign = np.isin(labels, labels[~keep & (labels > 0)]).astype(np.uint8)
    keep &= cv2.dilate(foreign, np.ones((9, 9), np.uint8)) == 0
    keep |= cv2.dilate(own, np.ones((5, 5), np.uint8)) > 0
    rows = np.flatnonzero(keep.any(1))
    return (view * keep)[max(0, rows[0] - 4) : rows[-1] + 5] if len(rows) else view


def _take_tick(strokes: Any, square: tuple[slice, slice], streaks: Any) -> tuple[bool, bool]:
    """Whether the box is ticked, and whether that is unclear. A tick is no part of the answer."""
    rows, columns = square
    inside = slice(rows.start + 4, rows.stop - 3), slice(columns.start + 4, columns.stop - 3)
    seen = streaks[inside] == 0
    filled = float(strokes[inside][seen].sum() / max(1, seen.sum()))
    before = strokes[:, columns.start - 3 * SCALE : columns.start].any(0)
    if filled > 0.04 and before.mean() > 0.6:  # the answer has run on over the box
        return False, True
    start = columns.start - 4
    while filled > 0.04 and start > columns.start - 2 * SCALE and strokes[:, start].any():
        start -= 1
    strokes[:, start:] = 0
    return filled > 0.08, 0.04 < filled <= 0.08 or bool(seen.mean() < 0.4)


def _words(strokes: Any) -> list[slice]:
    """Runs of writing, without specks, dashes, or a tick or score that stands after the answer."""
    filled = np.flatnonzero(strokes.any(0))
    runs = np.split(filled, np.flatnonzero(np.diff(filled) > 1.6 * SCALE) + 1)
    words = [slice(run[0], run[-1] + 1) for run in runs if len(run)]
    words = [w for w in words if np.ptp(np.flatnonzero(strokes[:, w].any(1))) > 1.2 * SCALE]
    while len(words) > 1:
        gaps = [after.start - before.stop for before, after in pairwise(words)]
        usual = 2 * float(np.median(gaps)) if len(gaps) > 2 else 0
        last = max((at for at, gap in enumerate(gaps) if gap > max(_APART, usual)), default=None)
        if last is None or words[-1].stop - words[last + 1].start > 1.3 * _SMALLEST_WORD:
            break
        words = words[: last + 1]
    return words


def _level_runs(strokes: Any) -> list[slice]:
    thick = cv2.dilate(strokes, np.ones((3, 1), np.uint8))
    level = cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((1, 9 * SCALE + 1), np.uint8))
    return [
        slice(left, left + width)
        for left, _, width, _, _ in cv2.connectedComponentsWithStats(level)[2][1:]
    ]


def _is_struck(word: Any, ink: Any) -> bool:
    """Whether a straight stroke runs through the middle of nearly all of the word."""
    height, width = word.shape
    if width < 1.3 * _SMALLEST_WORD:
        return False
    # Small joined-up writing is one band too, but it pales between its letters, and a stroke does
    # not.
    dark = (ink > 0.55 * np.percentile(ink[word > 0], 90)).astype(np.uint8)
    xs, thick = np.arange(width), cv2.dilate(dark, np.ones((3, 1), np.uint8))
    rows = np.flatnonzero(word.any(1))
    ends = np.arange(rows[0], rows[-1] + 1)
    ys = np.rint(
        ends[:, None, None] + (ends[None, :, None] - ends[:, None, None]) * xs[::2] / width
    ).astype(int)
    covered = thick[ys, xs[::2]].mean(-1)
    along = covered + 0.1 * ink[ys, xs[::2]].mean(-1)  # of several such paths, the darkest
    start, end = np.unravel_index(along.argmax(), along.shape)
    path = ends[start] + (ends[end] - ends[start]) * xs / width
    away = np.arange(height)[:, None] - path
    above, below = word[away < -4].sum(), word[away > 4].sum()
    bare = (word * (np.abs(away) < 9)).sum(0) < 8  # where the stroke crosses nothing
    central = min(above, below) >= 0.2 * (above + below)
    return bool(covered.max() >= 0.94 and bare.mean() >= 0.12 and central)


def _is_scribble(word: Any) -> bool:
    rows = np.flatnonzero(word.mean(1) > 0.3)
    return (
        word.shape[1] > 1.5 * _SMALLEST_WORD and len(rows) > 3 * SCALE and word[rows].mean() > 0.75
    )
