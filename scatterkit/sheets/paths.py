"""Which files a run reads: those named, those in a folder, and those that a wildcard matches."""

import filecmp
import glob
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.game.tables import natural
from scatterkit.tabular.load import SUFFIXES

_UNREADABLE = (".numbers", ".gsheet", ".xlsb", ".fods")
# What scatterkit keeps beside the sheets.
_OURS = {
    "players.csv",
    "seating.csv",
    "rulings.csv",
    "spares.csv",
    "adjustments.csv",
    "log.csv",
    "teams.csv",
    "results.xlsx",
    "standings.csv",
    "winners.csv",
}


def sheets_in(folder: Path, findings: Findings) -> list[Path]:
    files = sorted(filter(_is_sheet, folder.glob("*")), key=_in_order)
    for path in (path for path in files if path.suffix.lower() in _UNREADABLE):
        findings.warn(
            path, "skipped, as this kind of spreadsheet cannot be read.", "Save it as xlsx."
        )
    return [path for path in files if path.suffix.lower() in SUFFIXES and path.is_file()]


def rulings_beside(path: Path) -> Path:
    return path.with_name(f"{path.stem}-rulings.csv")


def _is_sheet(path: Path) -> bool:
    return (
        not path.name.startswith(("~$", "."))
        and path.name.lower() not in _OURS
        and not path.name.endswith("-rulings.csv")
        and not _is_a_zip_of_other_things(path)
    )


def _is_a_zip_of_other_things(path: Path) -> bool:
    """Such as the photos of the pads."""
    if path.suffix.lower() != ".zip" or not zipfile.is_zipfile(path):
        return False
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return not any(part.lower().endswith((*SUFFIXES, ".xml")) for part in archive.namelist())
    return False


def _in_order(path: Path) -> list[str]:
    return natural(path.name)[1]


def expand(
    given: Iterable[Path], findings: Findings, *, may_be_empty: bool = False
) -> dict[Path, bool]:
    """Each file once, and whether it was named outright."""
    files: dict[Path, bool] = {}
    seen = set()
    for path in given:
        named = False
        if path.is_dir():
            found = sheets_in(path, findings)
        elif not path.exists() and any(mark in str(path) for mark in "*?["):
            found = sorted(filter(_is_sheet, matching(path)), key=_in_order)
        else:
            found, named = [path], True
        if not found and not may_be_empty:
            findings.refuse(
                path,
                "No spreadsheet was found here.",
                f"Check the name. Sheets end in {', '.join(SUFFIXES)}.",
            )
        for file in found:
            if file.resolve() in seen:
                findings.warn(file, "this file was given twice, and is read once.")
            else:
                files[file] = named
                seen.add(file.resolve())
    # The shell's own wildcards bring in lock files and rulings too.
    beside = {rulings_beside(path) for path in files}
    wanted = {
        path: named
        for path, named in files.items()
        if not path.name.startswith("~$") and path not in beside
    }
    _warn_of_copies(list(wanted), findings)
    return wanted or files


def _warn_of_copies(files: list[Path], findings: Findings) -> None:
    by_size: dict[int, list[Path]] = {}
    for path in filter(Path.is_file, files):
        others = by_size.setdefault(path.stat().st_size, [])
        if twin := next(
            (other for other in others if filecmp.cmp(path, other, shallow=False)), None
        ):
            findings.warn(
                path, f"this is an exact copy of {twin}: the same file may have been given twice."
            )
        others.append(path)


def matching(path: Path) -> list[Path]:
    """The path if it exists, or else what its wildcards match. Windows leaves those to us."""
    if path.exists():
        return [path]
    return [*map(Path, sorted(glob.glob(str(path)), key=natural))]  # noqa: PTH207
