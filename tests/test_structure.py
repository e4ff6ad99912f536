"""The direction of imports, and a quick start."""

import re
import subprocess
import sys

from organiser import ROOT, SAMPLE

HEAVY = {"pandas", "numpy", "openpyxl", "reportlab", "jinja2", "PIL"}


def test_a_package_imports_only_from_the_rows_below_its_own():
    check = "from importlinter.cli import lint_imports_command as lint; lint()"
    done = subprocess.run(
        [sys.executable, "-c", check, "--no-cache"], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout


def loaded_by(*args):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "scatterkit", *args],
        capture_output=True,
        check=True,
    )
    return set(re.findall(r"\| +(\w+)", done.stderr.decode(errors="replace")))


def test_heavy_libraries_wait_until_they_are_needed():
    assert loaded_by("--help").isdisjoint({*HEAVY, "yaml", "rapidfuzz", "python_calamine"})
    assert loaded_by("score", SAMPLE, "--format", "csv") & {*HEAVY, "rapidfuzz"} == {"rapidfuzz"}


def test_plain_files_need_no_detecting(tmp_path):
    sheet = tmp_path / "round1.csv"
    sheet.write_text("player,card,slot,answer\nZoë,PETS,1,Pug\n", "utf-8-sig")
    assert loaded_by("score", sheet, "--format", "csv").isdisjoint({"chardet", "yaml"})
