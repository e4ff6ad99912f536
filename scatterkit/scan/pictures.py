"""Files to grey pictures, one page at a time, so that a long scan needs little memory."""

import io
import warnings
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageSequence

from scatterkit.base import limits
from scatterkit.base.problems import InputError, refusal

SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp", ".pdf")
_LONGEST_SIDE = 3600  # pixels: more adds time, and nothing that can be read

Grey = NDArray[np.uint8]


def pages_of(name: str, data: bytes) -> Iterator[tuple[str, Callable[[], Grey]]]:
    """Each page's name, and how to get its picture. Call that before asking for the next."""
    try:
        yield from (_of_pdf if b"%PDF" in data[:1024] else _of_image)(name, data)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except Exception:  # each decoder fails in its own ways
        raise _unreadable(name) from None


def _of_pdf(name: str, data: bytes) -> Iterator[tuple[str, Callable[[], Grey]]]:
    import pypdfium2

    def render(number: int) -> Image.Image:
        page = document[number]
        picture: Image.Image = (
            page.render(3000 / max(page.get_size()), grayscale=True).to_pil().copy()
        )
        page.close()
        return picture

    with pypdfium2.PdfDocument(data) as document:
        for number, label in enumerate(_labels(name, len(document))):
            yield label, partial(_grey, label, partial(render, number))


def _of_image(name: str, data: bytes) -> Iterator[tuple[str, Callable[[], Grey]]]:
    if data[4:8] == b"ftyp":
        import pi_heif

        pi_heif.register_heif_opener()
    with warnings.catch_warnings(action="ignore"):  # of sizes, which have our own limit
        image = Image.open(io.BytesIO(data))
    with image:
        # The further pictures in a phone's JPEG are previews and depth maps.
        labels = _labels(name, getattr(image, "n_frames", 1) if image.format == "TIFF" else 1)
        for label, frame in zip(labels, ImageSequence.Iterator(image), strict=False):
            if frame.width * frame.height > limits.PHOTO_PIXELS:
                raise _too_large(label)
            shrink = max(1, max(frame.size) / 3000)
            frame.draft("L", (int(frame.width / shrink), int(frame.height / shrink)))
            yield label, partial(_grey, label, lambda frame=frame: frame)  # type: ignore[misc]


def _labels(name: str, pages: int) -> list[str]:
    if pages > limits.PAGES_IN_A_FILE:
        cause = f"It has {pages:,} pages, over the limit of {limits.PAGES_IN_A_FILE:,}."
        raise refusal(name, cause, "Split it.")
    return [name] if pages == 1 else [f"{name}, page {number + 1}" for number in range(pages)]


def _grey(name: str, opened: Callable[[], Image.Image]) -> Grey:
    try:
        picture = opened()
        if picture.mode.startswith("I"):  # a scanner's 16 bits
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        picture = picture.convert("L")
    except Exception:
        raise _unreadable(name) from None
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BILINEAR)
    return np.asarray(picture)


def _unreadable(name: str) -> InputError:
    cause = "This is not a picture or PDF that can be read, or it is damaged."
    return refusal(name, cause, "Save it as JPEG, PNG, HEIC, TIFF or a PDF with no password.")


def _too_large(name: str) -> InputError:
    cause = f"It is over the limit of {limits.PHOTO_PIXELS // 10**6} megapixels."
    return refusal(name, cause, "Take it again at an ordinary size: 8 megapixels is plenty.")
