"""Filled pads and photos of them, made up: for the benchmark, the tests and the sample."""

import json
import math
import random
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

DOTS = 12  # in a mm
FONT = Path(__file__).parent.parent / "scatterkit/drawing/fonts/NotoSans-Regular.ttf"
MODEL = Path(find_spec("rapidocr").origin).parent / "models/PP-OCRv6_rec_small.onnx"


def printed(pdf, number):
    with pypdfium2.PdfDocument(pdf) as document:
        return np.array(
            document[number - 1].render(DOTS * 25.4 / 72, grayscale=True).to_pil().convert("L")
        )


def lettered(text, font):
    """Text as a picture, cut close to its ink."""
    picture = Image.new("L", (90 * len(text) + 200, 220), 255)
    ImageDraw.Draw(picture).text((40, 40), text, font=ImageFont.truetype(font, 90), fill=0)
    return np.array(picture.crop(picture.point(lambda grey: 255 - grey).getbbox()))


def write(page, box, picture, height, chance, darkness=0.8, indent=0):
    """Put handwriting on a line, as tall as `height` mm if it fits. Returns where it ends, in
    mm.
    """
    left, top, width, tall = box
    scale = min(height / picture.shape[0], (width - indent - 3) / picture.shape[1]) * DOTS
    ink = 1 - cv2.resize(
        picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA
    ) / np.percentile(picture, 90)
    ink = np.clip((ink - 0.12) / (ink.max() - 0.12), 0, 1) * darkness
    x = round((left + indent + chance.uniform(0.5, 2.5)) * DOTS)
    y = round((top + tall - chance.uniform(-0.6, 0.9)) * DOTS) - len(ink)
    patch = page[y : y + len(ink), x : x + ink.shape[1]]
    patch[:] = patch * (1 - ink)
    return (x + ink.shape[1]) / DOTS


def stroke(page, *points):
    cv2.polylines(
        page, [np.rint(np.array(points) * DOTS).astype(np.int32)], False, 50, 5, cv2.LINE_AA
    )


def tick(page, box):
    left, top, side, _ = box
    stroke(
        page,
        (left + 0.6, top + side / 2),
        (left + side / 2.4, top + side - 0.6),
        (left + side + 0.5, top - 0.5),
    )


def strike(page, box, start, end, height=4.4):
    """A line through writing of this height, which runs from `start` to `end` mm."""
    middle = box[1] + box[3] - height / 2
    stroke(page, (start, middle), (end + 1, middle - 0.4))


def cross(page, tile, chance):
    """A table's X over a key letter, which never quite meets the corners."""
    left, top, side, _ = tile
    for ends in ([(0, 0), (side, side)], [(side, 0), (0, side)]):
        slips = [[chance.uniform(-0.6, 0.6) for _ in "xy"] for _ in ends]
        stroke(page, *(np.add(ends, slips) + np.array([left, top])))


def clipped(page, top=0, bottom=0):
    """As from a printer that leaves so many mm blank."""
    page[: round(top * DOTS)] = page[len(page) - round(bottom * DOTS) :] = 255


def fed(page, *, down=(), across=(), width=0.4, grey=30, skew=0.6, deskewed=False):
    """Through a scanner's feeder at 200 dpi, with dirt that draws streaks at these mm."""
    size, middle = page.shape[::-1], (page.shape[1] / 2, page.shape[0] / 2)

    def turned(picture, angle):
        turn = cv2.getRotationMatrix2D(middle, angle, 1)
        return cv2.warpAffine(picture, turn, size, borderValue=245)

    scan = turned(np.uint8(page * 0.96), skew)
    for lines, places in ((scan.T, down), (scan, across)):
        for at in places:
            streak = slice(round((at - width / 2) * DOTS), round((at + width / 2) * DOTS))
            lines[streak] = lines[streak] * (grey / 255)
    scan = turned(scan, -skew) if deskewed else scan
    scale = 200 / 25.4 / DOTS
    return Image.fromarray(cv2.resize(scan, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))


def back_of(page):
    """The blank side, through which the print shows a little."""
    return 255 - cv2.GaussianBlur(255 - page[:, ::-1], (0, 0), 2) // 7


def photograph(page, chance, *, blur=None, thumb=None, size=(2448, 3264)):
    """Tilted, curled, half in shadow, a little soft and any way up, at 8 megapixels."""
    height, width = page.shape
    xs, ys = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    bow, sag = (chance.uniform(-1.8, 1.8) * DOTS for _ in range(2))
    page = cv2.remap(
        page,
        xs + sag * np.sin(ys / height * math.pi),
        ys + bow * np.sin(xs / width * math.pi),
        cv2.INTER_LINEAR,
        borderValue=255,
    )
    if chance.random() < 0.3 if thumb is None else thumb:
        corner = chance.choice([0, width]), chance.choice([0, height])
        cv2.ellipse(page, corner, (23 * DOTS, 25 * DOTS), 0, 0, 360, 130, -1)
    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    scale = min(size[0] / width, size[1] / height) * chance.uniform(0.8, 0.88)
    shaken = corners + np.float32([[chance.uniform(-0.045, 0.045) for _ in "xy"] for _ in corners])
    lying = np.float32((shaken - 0.5) * (width, height) * scale + np.float32(size) / 2)
    warp = cv2.getPerspectiveTransform(np.float32(corners * (width, height)), lying)
    photo = cv2.warpPerspective(
        cv2.GaussianBlur(page, (0, 0), 0.5), warp, size, borderValue=70
    ).astype(np.float32)
    across, down = np.meshgrid(np.linspace(-1, 1, 48), np.linspace(-1, 1, 64))
    angle = chance.uniform(0, 2 * math.pi)
    shade = 1 / (
        1
        + np.exp(
            (across * math.cos(angle) + down * math.sin(angle) - chance.uniform(-0.3, 0.3)) * 25
        )
    )
    light = (1 - chance.uniform(0.15, 0.5) * shade) * (0.85 - 0.12 * (across**2 + down**2))
    photo = cv2.GaussianBlur(photo, (0, 0), blur or chance.uniform(0.7, 1.7)) * cv2.resize(
        np.float32(light), size
    )
    photo += (
        12
        + np.random.default_rng(chance.randrange(10**9)).standard_normal(photo.shape, np.float32)
        * 3
    )
    return Image.fromarray(np.rot90(np.clip(photo, 0, 255).astype(np.uint8), chance.randrange(4)))


def filled_paper(folder, number, answers, chance, font=FONT, meddle=None):
    """A page of pads.pdf. A * after an answer ticks its box, and `meddle` may add more."""
    page = json.loads(Path(folder, "pads.json").read_text())["pages"][number - 1]
    paper, ends = printed(Path(folder, "pads.pdf"), page["page"]), {}
    for at, (line, text) in enumerate(zip(page["lines"], answers, strict=False)):
        if text:
            ends[at] = write(
                paper,
                line["box"],
                lettered(text.rstrip("*"), font),
                chance.uniform(3.8, 4.6),
                chance,
            )
        if text.endswith("*"):
            tick(paper, line["tick"])
    if meddle:
        meddle(paper, page, ends)
    return paper


def filled_pad(folder, number, answers, *, font=FONT, seed=1, meddle=None, **lens):
    """A photo of a filled page."""
    chance = random.Random(seed)
    paper = filled_paper(folder, number, answers, chance, font, meddle)
    return photograph(paper, chance, **{"thumb": False, "size": (1800, 2400), "blur": 0.8} | lens)
