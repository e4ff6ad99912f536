"""Writing spreadsheets in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# XML cannot hold these, and a workbook with one in it does not open.
_ILLEGAL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def legal(text: str) -> str:
    return text if text.isprintable() else _ILLEGAL.sub("\ufffd", text)


def csv_text(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(
        map(_inert, row) for row in rows
    )
    return out.getvalue()


def csv_bytes(rows: Iterable[Sequence[object]], delimiter: str = ",") -> bytes:
    """With the mark that tells Excel that this is UTF-8."""
    return csv_text(rows, delimiter).encode("utf-8-sig")


def _inert(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = legal(value).replace("\r", " ")
    risky = text.startswith(("=", "+", "-", "@", "\t")) and not re.fullmatch(r"-[0-9]+", text)
    return f"'{text}" if risky else text
