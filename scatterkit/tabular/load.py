"""A file to its tabs. The content says what kind it is, never the extension."""

import codecs
import errno
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import read_bytes
from scatterkit.base.problems import Findings, InputError, refusal
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.formats.delimited import read_delimited

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".zip")
_ZIP, _BINARY = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def load_tabs(path: Path, findings: Findings, data: bytes | None = None) -> list[Tab]:
    """`data` is what the file holds, if that has been read already or is only a draft."""
    return tabs_of(str(path), read_bytes(path) if data is None else data, findings)


def is_text(data: bytes) -> bool:
    # Some web servers send a blank line or a byte order mark before a download.
    return not data[:100].lstrip(codecs.BOM_UTF8 + b" \t\r\n").startswith((_ZIP, _BINARY))


def tabs_of(file: str, data: bytes, findings: Findings) -> list[Tab]:
    if not data.strip():
        raise refusal(
            file, "The file is empty, so it has no answers or anything else.", "Save it again."
        )
    if is_text(data):
        return [read_delimited(file, data, findings)]
    try:
        zipped = not data.startswith(_BINARY)
        tabs = _read_zipped(file, data, findings) if zipped else _read_binary(file, data, findings)
        return tabs or [Tab(file)]
    except (InputError, KeyboardInterrupt, SystemExit, ImportError, MemoryError):
        raise  # none of these is the file's fault
    except BaseException as error:  # each library fails in its own ways, and calamine may panic
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        cause = "The file is damaged or cut short, or it is not a spreadsheet."
        raise refusal(file, cause, "Copy or download it again, or save it as xlsx.") from None


def _read_zipped(file: str, data: bytes, findings: Findings) -> list[Tab]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // limits.MEGABYTE
            cause = f"Unpacked, it is over the limit of {most} MB."
            raise refusal(file, cause, "Split it into a file for each round.")
        parts, manifest = archive.namelist(), "META-INF/manifest.xml"
        if manifest in parts and b"encryption-data" in archive.read(manifest):
            raise _locked(file)
        if "content.xml" in parts:
            from scatterkit.tabular.formats.ods import read_ods

            return read_ods(file, archive)
        if "[Content_Types].xml" in parts or not any(p.lower().endswith(SUFFIXES) for p in parts):
            from scatterkit.tabular.formats.xlsx import read_xlsx

            return read_xlsx(file, data, archive)
        tabs = []  # Google Forms zips its csv
        for part in (p for p in parts if not re.search(r"(^|/)(\.|__MACOSX|$)", p)):
            if not part.lower().endswith((".csv", ".tsv")):
                raise refusal(
                    file, f"This archive holds {part}.", "Unpack it, and name the sheets."
                )
            tabs.append(
                replace(read_delimited(file, archive.read(part), findings), name=Path(part).stem)
            )
        return tabs


def _read_binary(file: str, data: bytes, findings: Findings) -> list[Tab]:
    import xlrd

    from scatterkit.tabular.formats.xls import read_xls

    if (
        "EncryptionInfo".encode("utf-16-le") in data
        or "EncryptedPackage".encode("utf-16-le") in data
    ):
        raise _locked(file)
    try:
        return read_xls(file, data, findings)
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise _locked(file) from None
        raise


def _locked(file: str) -> InputError:
    return refusal(file, "The file is protected by a password.", "Save a copy without one.")
