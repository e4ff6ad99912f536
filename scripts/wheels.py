"""Check that scatterkit installs from ready-made wheels on every supported system and Python.

pip and uv choose the newest version that the bounds allow, and compile it if it has no wheel for
the computer. So it is not enough that some version has a wheel: the chosen one must. This needs
uv and the network. Name systems to check only those.
"""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import environ
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")


class System(NamedTuple):
    platform: str  # as uv names it
    pythons: tuple[str, ...] = PYTHONS
    macos: str = ""


# docs/set-up.md has the same list. PyYAML has no wheel for Python 3.11 on Windows on ARM, and
# onnxruntime has none for Python 3.14 on an older Mac.
SYSTEMS = {
    "windows": System("x86_64-pc-windows-msvc"),
    "windows-arm": System("aarch64-pc-windows-msvc", PYTHONS[1:]),
    "mac13": System("aarch64-apple-darwin", PYTHONS[:3], "13.0"),
    "mac14": System("aarch64-apple-darwin", macos="14.0"),
    "mac15": System("aarch64-apple-darwin", macos="15.0"),
    "mac13-intel": System("x86_64-apple-darwin", PYTHONS[:3], "13.0"),
    "mac14-intel": System("x86_64-apple-darwin", PYTHONS[:3], "14.0"),
    "mac15-intel": System("x86_64-apple-darwin", PYTHONS[:3], "15.0"),
    "linux": System("x86_64-manylinux_2_28"),
    "linux-arm": System("aarch64-manylinux_2_28"),
}


def chosen(system: System, python: str, *options: str) -> set[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", PROJECT, "--extra=scan", "--extra=fit"]
    target = [f"--python-platform={system.platform}", f"--python-version={python}"]
    done = subprocess.run(
        [*command, *target, f"--python={sys.executable}", "--no-python-downloads", *options],
        env=environ | {"MACOSX_DEPLOYMENT_TARGET": system.macos},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise LookupError(" ".join(done.stderr.split()))
    return set(re.findall(r"^\S+==\S+", done.stdout, re.MULTILINE))


def problem(system: System, python: str) -> str:
    try:
        ready = chosen(system, python, "--only-binary=:all:")
        usual = chosen(system, python)
    except LookupError as error:
        return str(error)
    if usual == ready:
        return ""
    return f"It would compile {sorted(usual - ready)}. There are wheels of {sorted(ready - usual)}."


def main(names: list[str]) -> int:
    if unknown := set(names) - SYSTEMS.keys():
        sys.exit(f"There is no system {min(unknown)}. Choose from: {' '.join(SYSTEMS)}")
    cases = [(name, python) for name in names or SYSTEMS for python in SYSTEMS[name].pythons]
    failed = False
    with ThreadPoolExecutor(4) as pool:
        problems = pool.map(lambda case: problem(SYSTEMS[case[0]], case[1]), cases)
        for (name, python), found in zip(cases, problems, strict=True):
            print(f"{name}, Python {python}: {found or 'wheels only'}", flush=True)
            failed = failed or bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
