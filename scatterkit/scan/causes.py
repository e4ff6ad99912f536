"""Why a picture could not be read, since each cause has its own remedy."""

import math
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from scatterkit.base.translation import phrase, strung
from scatterkit.scan.pictures import Grey
from scatterkit.scan.streaks import without_streaks

Cause = tuple[str, str]  # and its fix

BLURRIEST = 0.3  # mm
FEWEST_PIXELS = 4.2  # in a mm; with fewer, it is no fault of the camera if the page is soft
WHOLE_PAGE = phrase(
    "Take it again from above, with the whole page and its corner marks in the picture."
)
BLANK = phrase("This page is blank, like the back of a pad."), phrase("It was left out.")
BLURRED = (
    phrase("The photo is too blurred to read."),
    phrase(
        "Take it again in better light, holding the camera still. "
        "If an app compressed it, send the original."
    ),
)
SMALL = (
    phrase("The page has too few pixels to be read."),
    phrase(
        "Send the original at full size, and not a preview or a screenshot. "
        "Or take it from closer, or scan it at 200 dpi."
    ),
)


def is_blank(photo: Grey) -> bool:
    """Print that shows through from the other side, specks and streaks do not count."""
    scale = 500 / max(photo.shape)
    size = [max(40, round(side * scale)) for side in photo.shape[::-1]]
    small = cv2.resize(photo, size, interpolation=cv2.INTER_AREA)[12:-12, 12:-12]
    small, paper = (
        without_streaks(small, 2, 0.9 * len(small), 0.9 * small.shape[1])[0],
        np.median(small),
    )
    return bool(paper > 150 and (small < 0.75 * paper).mean() < 0.002)


def is_pale(photo: Grey, outline: Any) -> bool:
    dark, light = np.percentile(_patch(photo, outline), (10, 97))
    return bool(dark > 0.6 * light)


def _patch(photo: Grey, outline: Any) -> Any:
    left, top, width, height = cv2.boundingRect(outline)
    return photo[max(0, top - 5) : top + height + 5, max(0, left - 5) : left + width + 5]


def edge_width(patch: Any) -> float:
    """How many pixels wide a printed edge has become, in whichever direction is worse."""
    patch = cv2.GaussianBlur(patch.astype(np.float32), (0, 0), 0.7)
    contrast = np.percentile(patch, 97) - np.percentile(patch, 3)
    steepest = min(np.percentile(np.abs(slope), 98) for slope in np.gradient(patch))
    return float(contrast / max(steepest, 1e-3) / math.sqrt(2 * math.pi))


def why_no_code(photo: Grey, marks: Sequence[tuple[int, Any]], streaks: Grey) -> Cause:
    """`marks` has the number and the outline of each corner mark that was seen."""
    sides = [cv2.arcLength(outline, closed=True) / 4 for _, outline in marks]
    if marks and max(sides) < 8 * FEWEST_PIXELS:  # a mark is 6 to 10 mm wide
        return SMALL
    upper = [outline for number, outline in dict(marks).items() if number < 2]
    # The code is between the upper marks, unless a streak took those as well.
    near = _patch(streaks, np.concatenate(upper)) if len(upper) == 2 else streaks[40:-40, 40:-40]
    if len(dict(marks)) > 1 and near.any():
        fix = phrase(
            "Wipe the strip of glass in the scanner's feeder, or take a photo of the page."
        )
        return phrase("A streak runs through the square code beside the name."), fix
    if len(dict(marks)) > 2:
        if edge_width(_patch(photo, marks[0][1])) > max(1.2, 0.02 * sides[0]):
            return BLURRED
        fix = phrase(
            "Take it again with the code in plain view. If the paper is spoilt, type this pad in."
        )
        return phrase("The square code beside the name is covered, spoilt or cut off."), fix
    if marks:
        fix = strung(
            " ", [WHOLE_PAGE, phrase("If the printer cut off the square code, type this pad in.")]
        )
        return phrase("The page is cut off, or too blurred to read."), fix
    if np.percentile(photo[::8, ::8], 95) < 40:
        return phrase("The photo is too dark."), phrase("Take it again in better light.")
    if photo.size < 400_000:
        return phrase("No pad was found in this small picture."), SMALL[1]
    cause = phrase("No pad was found: this is something else, or it is far too blurred.")
    return cause, strung(" ", [WHOLE_PAGE, phrase("Pads with no square code must be typed in.")])
