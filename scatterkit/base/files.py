"""Reading files with clear errors, and writing them all or not at all."""

import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count, product
from pathlib import Path
from typing import TypeVar

from scatterkit.base import limits
from scatterkit.base.problems import Fault, Findings, InputError, Problem, did_you_mean, refusal

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
OLD_ENCODING = (
    "The file is not Unicode, and seems to be in an older encoding, such as a Mac's or a "
    "Central European one."
)
_WINDOWS = sys.platform == "win32"
# Windows takes these for devices, and what follows a colon for a hidden part of another file.
_RESERVED = r'(?i)[<>:"|?*]|^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)'
_T = TypeVar("_T")


def patiently(action: Callable[..., _T], *args: object) -> _T:
    """Windows refuses a file for the moment that a virus scanner, or another of us, has it open."""
    for pause in (0.01, 0.03, 0.1, 0.3, 0.6) if _WINDOWS else ():
        with suppress(PermissionError):
            return action(*args)
        time.sleep(pause)
    return action(*args)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise refusal(path, "This is a folder.", "Name a file inside it.")
        with patiently(lambda: path.open("rb")) as file:
            too_big = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_big else file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise refusal(path, "There is no such file.", _similar_file(path)) from None
    except OSError as error:
        fix = "Close it in other programs, and check that you may read it."
        fix = fix if isinstance(error, PermissionError) else "Check its name and its folder."
        raise refusal(path, f"It cannot be read ({error.strerror}).", fix) from None
    if too_big or len(data) > limit:
        cause = f"The file is over the limit of {limit // limits.MEGABYTE} MB."
        raise refusal(path, cause, "Split it, or check that it is the right file.")
    return data


def held_by(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def _similar_file(path: Path) -> str:
    names = (other.name for other in path.parent.glob("*"))
    return did_you_mean(path.name, names, "Check its name and its folder.")


def decode(data: bytes, place: object, findings: Findings) -> str:
    """Text as editors and spreadsheets save it. Bytes that are no text come back as a NUL."""
    if b"\0" not in data:  # UTF-16 can pass for UTF-8, but not without NULs
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # its models take long to load

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if re.search(rb"[\0-\x08]", data):
            return "\0"
        cause = f"Some of its letters cannot be read. {OLD_ENCODING}"
        raise refusal(place, cause, 'Save it as UTF-8, which Excel calls "CSV UTF-8".') from None
    # Guessing among more encodings would turn an ordinary Muñoz into Muńoz.
    if not encoding.lower().startswith("utf") and not text.isascii():
        words = (word for word in re.findall(r'[^\s,;|"]{1,30}', text) if not word.isascii())
        findings.note(
            f'{place} is not Unicode, so it was read as {encoding}, as in "{next(words, "")}". '
            "If a letter looks wrong, save it as UTF-8."
        )
    return text


def write_files(
    contents: Mapping[Path, bytes],
    *,
    inputs: Iterable[Path] = (),
    remove: Iterable[Path] = (),
    as_read: Mapping[Path, bytes | None] | None = None,
) -> None:
    """Replace all of these files, or on any failure or interruption none of them.

    `as_read` is what some of them held when they were read. Excel takes no lock of ours, so one
    that has been saved since then stops the write.
    """
    going = [path for path in remove if path.is_file()]
    _spare_inputs([*contents, *going], list(inputs))
    new_folders: list[Path] = []
    changed: list[Path] = []
    path = Path()
    try:
        for path, data in contents.items():
            _stage(path, data, new_folders)
        for path in [*contents, *going]:
            if path.exists():
                _keep_copy(path)
        for path in [*contents, *going]:
            if as_read and path in as_read and held_by(path) != as_read[path]:
                cause = "It was saved by another program just now, and is kept as it is."
                raise refusal(path, cause, "Try again.")
            changed.append(path)
            if path in contents:
                patiently(_beside(path, "new").replace, path)
            else:
                patiently(path.unlink)
    except BaseException as error:
        _roll_back(changed)
        _tidy([*contents, *going])
        for folder in reversed(new_folders):
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            raise _write_failure(path, error) from None
        raise
    _tidy([*contents, *going])


def _spare_inputs(outputs: list[Path], inputs: list[Path]) -> None:
    for path, given in product(outputs, inputs):
        with suppress(OSError):  # one of them does not exist
            if path.samefile(given):
                cause = "This is one of the inputs, and an output would replace it."
                raise refusal(path, cause, "Choose another place with --out.")


def _beside(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{role}")


def _stage(path: Path, data: bytes, new_folders: list[Path]) -> None:
    if _WINDOWS and any(re.search(_RESERVED, part) for part in path.parts[bool(path.anchor) :]):
        raise OSError(errno.EINVAL, "Windows does not allow this name")
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            new_folders.append(folder)
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has this name")
    with _beside(path, "new").open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _keep_copy(path: Path) -> None:
    # The old file stays in place meanwhile, so even a power cut leaves one whole version.
    if not _WINDOWS:  # there, a link to a file that Excel has open could not be removed again
        with suppress(OSError):  # memory sticks have no hard links
            _beside(path, "old").hardlink_to(path)
            return
    shutil.copy2(path, _beside(path, "old"))


def _roll_back(changed: list[Path]) -> None:
    for path in changed:
        with suppress(OSError):
            if _beside(path, "old").exists():
                patiently(_beside(path, "old").replace, path)
            else:
                patiently(path.unlink)


def _tidy(paths: list[Path]) -> None:
    for path in paths:
        for role in ("new", "old"):
            with suppress(OSError, ValueError):
                _beside(path, role).unlink()


def _write_failure(path: Path, error: OSError) -> InputError:
    if error.errno in _FULL:
        cause, fix = "The disk is full.", "Free some space and try again."
    elif isinstance(error, PermissionError):
        cause = "It is open in another program, such as Excel, or it is read-only."
        fix = "Close it and try again."
    else:
        cause, fix = f"It cannot be written ({error.strerror}).", "Choose another place."
    return refusal(path, cause, f"{fix} The earlier files are unchanged.", kind=Fault.DISK)


def system_problem(error: OSError) -> Problem:
    """A failure outside our own writes, such as a library's in the temporary folder."""
    if error.errno in _FULL or "temporary directory" in str(error):
        place = error.filename or "The temporary folder"
        return Problem(str(place), "The disk is full.", "Free some space and try again.")
    cause = f"It cannot be used ({error.strerror or error})."
    return Problem(str(error.filename or "A file"), cause, "Check the name and its permissions.")


def refuse_if_open(path: Path) -> None:
    """A spreadsheet program that has the file open would save its old contents over ours."""
    for sign in (f"~${path.name}", f".~lock.{path.name}#"):
        if path.with_name(sign).exists():
            fix = f"Save and close it, and try again. If it is not open, delete {sign}."
            raise refusal(path, "It is open in a spreadsheet program, such as Excel.", fix)


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """The stem, with a number if it is taken or if Windows would not allow it."""
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(folder / n for n in names if not (re.search(_RESERVED, n) or (folder / n).exists()))
