"""The direction of imports, and a quick start."""

import re
import subprocess
import sys

from organiser import ROOT, SAMPLE

HEAVY = {"pandas", "numpy", "openpyxl", "reportlab", "jinja2", "PIL"}


def imports(pattern):
    for path in (ROOT / "scatterkit").glob(pattern):
        for module in re.findall(
            r"^\s*(?:from|import) ([\w.]+)", path.read_text("utf-8"), re.MULTILINE
        ):
            yield path, module


def test_the_rules_import_nothing_that_reads_or_draws():
    for package, allowed in {
        "words": {"words"},
        "game": {"game", "words", "base"},
    }.items():
        modules = {module for _, module in imports(f"{package}/*.py")}
        assert {
            module.split(".")[1] for module in modules if module.startswith("scatterkit.")
        } <= allowed
        assert {module.split(".")[0] for module in modules}.isdisjoint(
            {*HEAVY, "click", "yaml", "pathlib", "os", "csv"}
        )


def test_nothing_imports_the_command_line():
    users = {
        path.relative_to(ROOT / "scatterkit").parts[0]
        for path, module in imports("**/*.py")
        if module.startswith("scatterkit.cli")
    }
    assert users == {"cli", "__main__.py"}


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
