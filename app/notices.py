"""The licences of what the download holds, and what it must not hold."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|notice|credits|\bofl\b", re.IGNORECASE)
# These are under the GPL with no exception, so the whole download would have to be.
_GPL = re.compile(r"(lib)?(x26[45]|xvidcore|postproc|rubberband|vidstab|readline|gdbm)\b")


def under_the_gpl(files: Iterable[Path]) -> list[str]:
    return sorted({file.name for file in files if _GPL.match(file.name)})


def notices_of(package: Distribution) -> list[Path]:
    """Relative to where it is installed."""
    return [
        Path(file)
        for file in package.files or ()
        if _NOTICE.search(str(file))
        and file.suffix not in (".py", ".pyc")
        and "DarkGarden" not in file.name  # reportlab's GPL font, which is left out
    ]


def packages_in(bundled: set[Path]) -> list[Distribution]:
    """`bundled` are the files that went in, where they were found."""
    return [
        package
        for package in distributions()
        if not bundled.isdisjoint(Path(file.locate()) for file in package.files or ())
    ]


def write_notices(bundled: set[Path], folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "licences", folder)
    lines = []
    for package in packages_in(bundled):
        if not (notices := notices_of(package)):
            sys.exit(f"{package.name} has no licence file, so it cannot be bundled.")
        for notice in notices:
            _copy(Path(package.locate_file(notice)), folder / package.name / _short(notice))
        lines.append(f"{package.name} {package.version}\n")
    (folder / "versions.txt").write_text("".join(sorted(lines, key=str.lower)), "utf-8")
    python = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    _copy(Path(python, "LICENSE.txt"), folder / "Python/LICENSE.txt")
    for library in bundled:
        if re.match(r"(/usr)?/lib/[\w-]+-linux-gnu/", str(library)):
            name = _debian_package(library)
            _copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")


def _short(notice: Path) -> Path:
    """Windows limits a path's length, but many notices have the same name."""
    return Path(*notice.parts[1:][-3:])


def _debian_package(library: Path) -> str:
    command = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout.split(":")[0]


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
