"""Finding the pads in a photo, by their codes and their corner marks."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from scatterkit.base.problems import Problem
from scatterkit.base.translation import phrase
from scatterkit.scan.causes import (
    BLANK,
    FEWEST_PIXELS,
    SMALL,
    WHOLE_PAGE,
    is_blank,
    is_pale,
    why_no_code,
)
from scatterkit.scan.pictures import Grey
from scatterkit.scan.prints import MmBox, PrintedPage, Prints
from scatterkit.scan.streaks import without_streaks
from scatterkit.scan.tiles import SCALE, TILE_RADIUS, box_in, ink_of
from scatterkit.scan.unread import Foreign, Skipped

Points = NDArray[np.float32]
Marks = list[tuple[int, Points]]  # the number and the outline of each

_REACH = 3  # mm round a tile in which it is sought: less than half way to the next


class Located(NamedTuple):
    page: PrintedPage
    photo: Grey
    to_photo: NDArray[np.float64]  # the homography from the page's mm
    marks: Sequence[MmBox]  # the corner marks that were seen

    @property
    def pixels_in_a_mm(self) -> float:
        box = self.page.code_box
        return cv2.arcLength(moved(points_of(box), self.to_photo), closed=True) / 4 / box[2]


def points_of(box: MmBox) -> Points:
    left, top, right, bottom = box[0], box[1], box[0] + box[2], box[1] + box[3]
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def moved(points: Points, homography: Any) -> Points:
    return np.asarray(cv2.perspectiveTransform(points.reshape(1, -1, 2), homography)[0], np.float32)


def locate(name: str, photo: Grey, prints: Prints) -> Iterator[Located | Problem]:
    """Every pad or strip in the photo."""
    marks = _marks_in(photo)
    in_front = len(dict(marks)) > 1
    if not in_front and is_blank(photo):
        yield Skipped(name, *BLANK)
        return
    photo, marks = _as_printed(photo, marks)
    clean = photo
    streaks = np.zeros_like(photo)
    codes = _codes_in(photo) or _codes_between(marks, photo)
    if not codes or len(dict(marks)) < 4:
        height, width = photo.shape
        clean, streaks = without_streaks(photo, max(photo.shape) / 297, 0.9 * height, 0.97 * width)
        if (clean != photo).any():
            marks = _marks_in(clean) or marks
            codes = codes or _codes_in(clean) or _codes_between(marks, clean)
    outlines = [*codes.values(), *dict(marks).values()]
    if outlines and not in_front and all(is_pale(photo, outline) for outline in outlines):
        yield Skipped(name, *BLANK)  # the print shows through thin paper
        return
    if not codes:
        yield Problem(name, *why_no_code(photo, marks, streaks))
    for code, outline in sorted(codes.items()):
        if page := prints.page(code):
            found = _fitted(name, page, outline, marks, clean)
            yield found._replace(photo=photo) if isinstance(found, Located) else found
        else:
            yield Foreign(
                name,
                phrase("This pad is from another event or game."),
                phrase("Scan it in that one's folder."),
            )


def _as_printed(photo: Grey, marks: Marks) -> tuple[Grey, Marks]:
    """A front camera may give a mirror image, and a screenshot in dark mode a negative."""
    best = photo, marks
    for change in (np.fliplr, np.invert):
        if len(dict(best[1])) < 2:
            other = np.ascontiguousarray(change(photo))
            best = max(best, (other, _marks_in(other)), key=lambda one: len(dict(one[1])))
    return best


def _marks_in(photo: Grey) -> Marks:
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerPerimeterRate = 0.027 * min(photo.shape) / max(photo.shape)
    settings.errorCorrectionRate = 0
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = 13, 33
    settings.adaptiveThreshWinSizeStep = 20
    detector = cv2.aruco.ArucoDetector(
        cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50), settings
    )
    marks: Marks = []
    for scale in dict.fromkeys(min(1, side / math.sqrt(photo.size)) for side in (1400, 2250, 870)):
        small = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        outlines, numbers, _ = detector.detectMarkers(small)
        for outline, number in zip(outlines, np.ravel(numbers), strict=False):
            if number < 4:
                marks.append((int(number), ((outline[0] + 0.5) / scale - 0.5).astype(np.float32)))
        if len({number for number, _ in marks}) == 4:
            break
    return marks


def _codes_in(picture: Any) -> dict[str, Points]:
    found = {}
    for code in zxingcpp.read_barcodes(
        picture, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    ):
        at = code.position
        corners = at.top_left, at.top_right, at.bottom_right, at.bottom_left
        if re.fullmatch(r"SK[0-9A-F]{8}:\d+", code.text):
            found[code.text] = np.array([(corner.x, corner.y) for corner in corners], np.float32)
    return found


def _codes_between(marks: Marks, photo: Grey) -> dict[str, Points]:
    """A soft or shadowed code often reads once the top of the page is squared up and sharpened."""
    corners = dict(marks)
    if len(corners) < 3:
        return {}
    middles = {number: outline.mean(0) for number, outline in corners.items()}
    for n in {0, 1, 2, 3} - middles.keys():
        middles[n] = middles[(n + 1) % 4] + middles[(n + 3) % 4] - middles[(n + 2) % 4]
    quad = np.array([middles[n] for n in range(4)], np.float32)
    tall = float(np.linalg.norm(quad[3] - quad[0]) / np.linalg.norm(quad[1] - quad[0]))
    for width, strength in ((1500, 1.5), (2000, 3), (1100, 3), (1700, 6)):
        to_photo = cv2.getPerspectiveTransform(points_of((100, 200, width, width * tall)), quad)
        top = cv2.warpPerspective(
            photo, to_photo, (width + 200, 600), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        )
        top = cv2.divide(
            top, cv2.morphologyEx(top, cv2.MORPH_CLOSE, np.ones((45, 45), np.uint8)), scale=200
        )
        soft = cv2.GaussianBlur(top, (0, 0), 1)
        sharp = cv2.addWeighted(
            soft, 1 + strength, cv2.GaussianBlur(top, (0, 0), width / 500), -strength, 0
        )
        if codes := _codes_in(sharp):
            return {code: moved(outline, to_photo) for code, outline in codes.items()}
    return {}


def _projection(on_page: Points, in_photo: Points) -> Any:
    """The homography, with no more perspective than the points show: they may be few and close."""
    start, end = on_page.mean(0), in_photo.mean(0)
    zoom = float(np.linalg.norm(in_photo - end) / np.linalg.norm(on_page - start))
    known, seen = on_page - start, (in_photo - end) / zoom
    plain = np.column_stack([known, np.ones(len(known))])
    terms = np.block(
        [
            [plain, 0 * plain, -known * seen[:, :1]],
            [0 * plain, plain, -known * seen[:, 1:]],
            [np.zeros((2, 6)), 300 * np.eye(2)],
        ]
    )
    fitted = np.linalg.lstsq(terms, np.append(seen.T, [0, 0]), rcond=None)[0]
    return (
        np.array([[zoom, 0, end[0]], [0, zoom, end[1]], [0, 0, 1]])
        @ np.append(fitted, 1).reshape(3, 3)
        @ np.array([[1, 0, -start[0]], [0, 1, -start[1]], [0, 0, 1]])
    )


def _by_tiles(page: PrintedPage, on_page: Points, in_photo: Points, photo: Grey) -> Any:
    """With a mark lost, work outwards from what is known, tile by tile. None if few are seen."""
    tiles = np.array([line.tile for line in page.lines])
    middles, waiting, found = tiles[:, :2] + tiles[:, 2:] / 2, list(range(len(tiles))), 0
    while waiting:
        apart = np.linalg.norm(middles[waiting, None] - on_page, axis=2).min(1)
        at, to_photo = waiting.pop(apart.argmin()), _projection(on_page, in_photo)
        side = round(tiles[at, 2] * SCALE)
        size = side + 7 + 2 * _REACH * SCALE
        left, top = middles[at] - (size - 1) / 2 / SCALE
        to_mm = np.array([[1 / SCALE, 0, left], [0, 1 / SCALE, top], [0, 0, 1]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        window = cv2.warpPerspective(photo, to_photo @ to_mm, (size, size), flags=flags)
        *shift, match = box_in(ink_of(window), side, TILE_RADIUS)
        if match > 0.45:
            there = moved(middles[at] + np.array(shift) / SCALE, to_photo)
            on_page, in_photo = np.vstack([on_page, middles[at]]), np.vstack([in_photo, there])
            found += 1
    return _projection(on_page, in_photo) if found > 0.6 * len(tiles) else None


def _fitted(
    name: str, page: PrintedPage, code: Points, marks: Marks, photo: Grey
) -> Located | Problem:
    on_page, in_photo, seen = [points_of(page.code_box)], [code], []
    # Each mark that is found sharpens the guess at the next, so the nearest goes first.
    for number in sorted(range(4), key=lambda n: math.dist(page.corners[n][:2], page.code_box[:2])):
        pairs = np.concatenate(on_page), np.concatenate(in_photo)
        guess = _projection(*pairs)
        box = page.corners[number]
        expected = moved(points_of(box), guess).mean(0)
        reach = 0.4 * float(np.linalg.norm(expected - code.mean(0)))
        near = [
            (float(np.linalg.norm(m.mean(0) - expected)), at)
            for at, (n, m) in enumerate(marks)
            if n == number
        ]
        if near and min(near)[0] < reach:
            on_page.append(points_of(box))
            in_photo.append(marks[min(near)[1]][1])
            seen.append(box)
    pairs = np.concatenate(on_page), np.concatenate(in_photo)
    to_photo = _projection(*pairs) if len(seen) == 4 else _by_tiles(page, *pairs, photo)
    if to_photo is None:
        small = cv2.arcLength(code, closed=True) / 4 / page.code_box[2] < FEWEST_PIXELS
        cause = phrase("Too much of the page is cut off or hidden.")
        return Problem(name, *(SMALL if small else (cause, WHOLE_PAGE)))
    ends = moved(np.concatenate([points_of(line.box) for line in page.lines]), to_photo)
    if (ends < 0).any() or (ends > photo.shape[::-1]).any():
        return Problem(name, phrase("Some lines of the page are cut off."), WHOLE_PAGE)
    return Located(page, photo, to_photo, seen)
