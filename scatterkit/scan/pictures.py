"""Files to grey pictures, one page at a time, so that a long scan needs little memory."""

import io
import math
import warnings
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageSequence, UnidentifiedImageError

from scatterkit.base import limits
from scatterkit.base.problems import InputError, refusal
from scatterkit.game.tables import natural
from scatterkit.scan.unread import Skipped

_PICTURES = tuple(
    ".jpg .jpeg .jfif .png .heic .heif .hif .avif .tif .tiff .webp .bmp .gif .jp2 .pdf".split()
)
SUFFIXES = (*_PICTURES, ".zip")
_MOST_PIXELS = 10_000_000  # more add time, and nothing that can be read
_ENOUGH_PIXELS = 6_700_000
_SAVE_AS = "Save it as JPEG, PNG, HEIC, TIFF or PDF."

Grey = NDArray[np.uint8]
Pages = Iterator[tuple[str, Callable[[], Grey]]]


def pages_of(name: str, data: bytes) -> Pages:
    """Each page's name, and how to get its picture. Call that before asking for the next."""
    return _opened(name, data, _of_zip if data.startswith(b"PK") else _of_picture)


def _opened(name: str, data: bytes, pages: Callable[[str, bytes], Pages]) -> Pages:
    try:
        yield from pages(name, data)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except Exception:  # each decoder fails in its own ways
        raise _damaged(name) from None


def _of_zip(name: str, data: bytes) -> Pages:
    """Also the Word and PowerPoint files that some scanning apps save."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {
            entry.filename: entry
            for entry in sorted(archive.infolist(), key=lambda entry: natural(entry.filename))
            if not entry.is_dir() and not PurePosixPath(entry.filename).name.startswith(".")
        }
        photos = {path: entry for path, entry in files.items() if path.lower().endswith(_PICTURES)}
        _check_zip(name, list(photos.values()))
        for path, entry in photos.items():
            label = f"{name}, {path}"
            try:
                yield from _opened(label, b"", partial(_of_entry, archive, entry))
            except InputError as error:  # the other photos go on
                yield label, partial(_refuse, error)
        others = [path for path in files if path not in photos]
        if others and "[Content_Types].xml" not in others:
            cause = f"{len(others):,} of its files, such as {others[0]}, are no photos."
            raise InputError(Skipped(name, cause, "They were left out."))


def _check_zip(name: str, photos: list[zipfile.ZipInfo]) -> None:
    sizes, unpack = [entry.file_size for entry in photos], "Unpack it, and scan the folder."
    if not photos:
        raise refusal(name, "There are no photos in this file.", "Check that it is the right one.")
    if any(entry.flag_bits & 1 for entry in photos):
        raise refusal(name, "This zip has a password.", unpack)
    if (
        len(sizes) > limits.PAGES_IN_A_FILE
        or max(sizes) > limits.PHOTO_BYTES
        or sum(sizes) > limits.UNPACKED_BYTES
    ):
        raise refusal(name, "This zip holds too much to be read as it is.", unpack)


def _of_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str, _: bytes) -> Pages:
    with archive.open(entry) as file:
        data = file.read(entry.file_size)
    if b"/Creator (scatterkit)" in data:
        raise InputError(Skipped(name, "This is a printout, and no scan.", "It was left out."))
    return _of_picture(name, data)


def _refuse(error: InputError) -> Grey:
    raise error


def _of_picture(name: str, data: bytes) -> Pages:
    if not data:
        raise refusal(name, "This file is empty.", "Let it finish copying, or send it again.")
    return (_of_pdf if b"%PDF" in data[:1024] else _of_image)(name, data)


def _of_pdf(name: str, data: bytes) -> Pages:
    import pypdfium2

    def render(number: int) -> Image.Image:
        page = document[number]
        scale = math.sqrt(_ENOUGH_PIXELS / math.prod(page.get_size()))
        picture: Image.Image = page.render(scale, grayscale=True).to_pil().copy()
        page.close()
        return picture

    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise refusal(name, "This PDF has a password.", "Save a copy without one.") from None
        raise
    with document:
        for number, label in enumerate(_labels(name, len(document))):
            yield label, partial(_grey, label, partial(render, number))


def _of_image(name: str, data: bytes) -> Pages:
    if data[4:8] == b"ftyp":
        from pi_heif.as_plugin import register_heif_opener

        register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes, which have our own limit
            image = Image.open(io.BytesIO(data))
    except UnidentifiedImageError:
        raise _unknown(name, data) from None
    with image:
        # The further pictures in a phone's JPEG are previews and depth maps.
        labels = _labels(name, getattr(image, "n_frames", 1) if image.format == "TIFF" else 1)
        for label, frame in zip(labels, ImageSequence.Iterator(image), strict=False):
            if frame.width * frame.height > limits.PHOTO_PIXELS:
                raise _too_large(label)
            frame.draft("L", _within(frame, _ENOUGH_PIXELS))
            yield label, partial(_grey, label, lambda frame=frame: frame)  # type: ignore[misc]


def _labels(name: str, pages: int) -> list[str]:
    if pages > limits.PAGES_IN_A_FILE:
        cause = f"It has {pages:,} pages, over the limit of {limits.PAGES_IN_A_FILE:,}."
        raise refusal(name, cause, "Split it.")
    return [name] if pages == 1 else [f"{name}, page {number + 1}" for number in range(pages)]


def _within(picture: Image.Image, pixels: int) -> tuple[int, int]:
    """By area, so that pages stitched into one long picture keep their width."""
    scale = min(1, math.sqrt(pixels / picture.width / picture.height))
    return math.ceil(picture.width * scale), math.ceil(picture.height * scale)


def _grey(name: str, opened: Callable[[], Image.Image]) -> Grey:
    try:
        picture = opened()
        if picture.mode[0] in "IF":  # a scanner's 10 to 32 bits
            levels = np.asarray(picture, np.float32)
            picture = Image.fromarray((levels * (255 / (levels.max() or 1))).astype(np.uint8))
        elif picture.has_transparency_data:  # what is see-through is paper, whatever its colour
            ink, picture = picture.convert("RGBA"), Image.new("L", picture.size, 255)
            picture.paste(ink.convert("L"), mask=ink)
        picture = picture.getchannel("L") if picture.mode == "LAB" else picture.convert("L")
    except Exception:
        raise _damaged(name) from None
    picture.thumbnail(_within(picture, _MOST_PIXELS), Image.Resampling.BILINEAR)
    return np.asarray(picture)


def _unknown(name: str, data: bytes) -> InputError:
    if data[4:8] == b"ftyp" and data[8:10] in (b"qt", b"mp", b"is", b"3g"):
        return refusal(name, "This is a video.", "Send the still photo instead.")
    return refusal(name, "This is no kind of picture that can be read, or it is damaged.", _SAVE_AS)


def _damaged(name: str) -> InputError:
    return refusal(name, "This file is damaged or incomplete.", "Copy or send it again.")


def _too_large(name: str) -> InputError:
    cause = f"It is over the limit of {limits.PHOTO_PIXELS // 10**6} megapixels."
    return refusal(name, cause, "Take it again at an ordinary size: 8 megapixels is plenty.")
