"""A PDF's first page as a picture."""

import io
import threading

_RENDERING = threading.Lock()  # pdfium cannot be used by two threads at once


def picture_of(pdf: bytes, scale: float) -> bytes:
    """A PNG with `scale` pixels to the point."""
    import pypdfium2

    out = io.BytesIO()
    with _RENDERING, pypdfium2.PdfDocument(pdf) as document:
        document[0].render(scale).to_pil().save(out, "PNG")
    return out.getvalue()
