"""The ways in which phones, scanners and apps save a page."""

import io
import zipfile

import numpy as np
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from scatterkit.base import limits
from scatterkit.base.problems import InputError
from scatterkit.scan.pictures import pages_of
from scatterkit.scan.unread import Skipped

GREYS = np.full((64, 64), 255, np.uint8)
GREYS[16:48, 16:48] = 0
PAGE = Image.fromarray(GREYS)


def saved(picture, kind="PNG"):
    picture.save(file := io.BytesIO(), kind)
    return file.getvalue()


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def opened(data):
    """Each page's picture or problem, by its name."""
    found = {}
    try:
        for name, picture in pages_of("file", data):
            try:
                found[name] = picture()
            except InputError as error:
                found[name] = error.problems[0]
    except InputError as error:
        found["file"] = error.problems[0]
    return found


def pdf(**options):
    canvas = Canvas(file := io.BytesIO(), **options)
    canvas.setCreator("scatterkit")
    canvas.showPage()
    canvas.save()
    return file.getvalue()


SAVED = {
    "ink on clear black": (Image.fromarray(np.dstack([0 * GREYS] * 3 + [~GREYS])), "PNG"),
    "ink on clear grey": (Image.fromarray(np.dstack([0 * GREYS, ~GREYS])), "PNG"),
    "16 bits": (Image.fromarray(GREYS.astype(np.uint16) * 257), "PNG"),
    "12 bits in 16": (Image.fromarray(GREYS.astype(np.uint16) * 16), "TIFF"),
    "fractions": (Image.fromarray(GREYS / np.float32(255)), "TIFF"),
    "Lab": (Image.merge("LAB", [PAGE] * 3), "TIFF"),
    "CMYK": (PAGE.convert("CMYK"), "JPEG"),
    "palette": (PAGE.convert("P"), "GIF"),
    "one bit": (PAGE.convert("1"), "BMP"),
    "AVIF": (PAGE.convert("RGB"), "AVIF"),
    "JPEG 2000": (PAGE, "JPEG2000"),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_colour_mode_gives_dark_ink_on_white_paper(way):
    assert np.abs(opened(saved(*SAVED[way]))["file"].astype(int) - GREYS).mean() < 3


def test_pages_stitched_into_one_long_picture_keep_their_width():
    assert opened(saved(Image.new("L", (1000, 9000))))["file"].shape == (9000, 1000)


def test_a_zip_gives_its_photos_in_order_and_names_what_it_leaves_out():
    photo = saved(PAGE)
    files = {"a/10.png": photo, "a/2.PNG": photo, "a/3.jpg": photo[:60], "a/pads.pdf": pdf()}
    found = opened(zipped(files | {"__MACOSX/a/._2.PNG": b"", "chat.txt": b""}))
    assert list(found) == [
        f"file, a/{name}" for name in ("2.PNG", "3.jpg", "10.png", "pads.pdf")
    ] + ["file"]
    assert (found["file, a/10.png"] == GREYS).all()
    assert "damaged" in found["file, a/3.jpg"].cause
    assert isinstance(found["file, a/pads.pdf"], Skipped)
    assert isinstance(found["file"], Skipped) and "chat.txt" in found["file"].cause


def test_a_scanning_apps_word_file():
    found = opened(zipped({"[Content_Types].xml": b"", "word/media/image1.png": saved(PAGE)}))
    assert list(found) == ["file, word/media/image1.png"]


def test_a_file_that_cannot_be_opened_gets_its_own_cause(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    locked = bytearray(zipped({"a.png": b"secret"}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    files = {
        "is empty": b"",
        "is a video": b"\0\0\0\x14ftypqt  " + bytes(50),
        "PDF has a password": pdf(encrypt="secret"),
        "zip has a password": bytes(locked),
        "no photos": zipped({"notes.txt": b""}),
        "holds too much": zipped({"a.png": bytes(1001)}),
        "incomplete": zipped({"a.png": saved(PAGE)})[:-30],
        "no kind of picture": b"Dear organiser",
    }
    assert [words for words, data in files.items() if words not in opened(data)["file"].cause] == []
