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
from scatterkit.scan.pictures import Grey
from scatterkit.scan.prints import MmBox, PrintedPage, Prints

Points = NDArray[np.float32]

_WHOLE_PAGE = "Take it again from above, with all four corner marks in the picture."
BLURRED = (
    "The photo is too blurred to read.",
    "Take it again in better light, holding the camera still.",
)


class Located(NamedTuple):
    page: PrintedPage
    to_photo: NDArray[np.float64]  # the homography from the page's mm
    marks: Sequence[MmBox]  # the corner marks that were seen


def points_of(box: MmBox) -> Points:
    left, top, right, bottom = box[0], box[1], box[0] + box[2], box[1] + box[3]
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def moved(points: Points, homography: Any) -> Points:
    return np.asarray(cv2.perspectiveTransform(points.reshape(1, -1, 2), homography)[0], np.float32)


def locate(name: str, photo: Grey, prints: Prints) -> Iterator[Located | Problem]:
    """Every pad or slip in the photo."""
    marks = _marks_in(photo)
    codes = _codes_in(photo) or _codes_between(marks, photo)
    if not codes and len({number for number, _ in marks}) > 2:
        cause = "The square code beside the name is blurred or hidden."
        yield Problem(name, cause, BLURRED[1])
    elif not codes and marks:
        yield Problem(name, "The page is cut off, or too blurred to read.", _WHOLE_PAGE)
    elif not codes:
        cause = "No pad was found: this is something else, or it is far too blurred."
        yield Problem(name, cause, f"{_WHOLE_PAGE} Pads with no corner marks must be typed in.")
    for code, outline in sorted(codes.items()):
        if page := prints.page(code):
            yield _fitted(name, page, outline, marks, photo)
        else:
            yield Problem(
                name, "This pad is from another event or game.", "Scan it in that one's folder."
            )


def _marks_in(photo: Grey) -> list[tuple[int, Points]]:
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerPerimeterRate, settings.errorCorrectionRate = 0.02, 0
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = 13, 33
    settings.adaptiveThreshWinSizeStep = 20
    detector = cv2.aruco.ArucoDetector(
        cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50), settings
    )
    marks: list[tuple[int, Points]] = []
    for side in (1600, 2600, 1000):
        scale = min(1, side / max(photo.shape))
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


def _codes_between(marks: list[tuple[int, Points]], photo: Grey) -> dict[str, Points]:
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


def _affine(on_page: Points, in_photo: Points) -> Any:
    known = np.column_stack([on_page, np.ones(len(on_page))])
    return np.vstack([np.linalg.lstsq(known, in_photo, rcond=None)[0].T, [0, 0, 1]])


def _fitted(
    name: str, page: PrintedPage, code: Points, marks: list[tuple[int, Points]], photo: Grey
) -> Located | Problem:
    on_page, in_photo, seen = [points_of(page.code_box)], [code], []
    # Each mark that is found sharpens the guess at the next, so the nearest goes first.
    for number in sorted(range(4), key=lambda n: math.dist(page.corners[n][:2], page.code_box[:2])):
        pairs = np.concatenate(on_page), np.concatenate(in_photo)
        guess = _affine(*pairs)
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
    if len(seen) < 3:
        lost = "Two corners" if len(seen) == 2 else "The corners"
        return Problem(name, f"{lost} of the page are cut off or hidden.", _WHOLE_PAGE)
    to_photo = cv2.findHomography(np.concatenate(on_page), np.concatenate(in_photo))[0]
    ends = moved(np.concatenate([points_of(line.box) for line in page.lines]), to_photo)
    if (ends < 0).any() or (ends > photo.shape[::-1]).any():
        return Problem(name, "Some lines of the page are cut off.", _WHOLE_PAGE)
    return Located(page, to_photo.astype(np.float64), seen)
