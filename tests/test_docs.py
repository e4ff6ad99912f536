"""The manual's examples run, and what is generated is fresh."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from organiser import ROOT, fill, first_seat_wins, run, score, typed, write_csv

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name
)
def test_commands(page, monkeypatch):
    shutil.copytree(ROOT / "samples", "samples")
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *args = shlex.split(line, comments=True)
        if program == "cd":
            monkeypatch.chdir(args[0])
            continue
        if Path("event.yaml").exists() and (args[0] == "score" or "--final" in args):
            # By now the room has played round 1, or by the final every round.
            for path in sorted(Path().glob("round?.xlsx"))[: 1 if args == ["score"] else None]:
                fill(path, first_seat_wins)
        assert program == "scatterkit"
        run(*args, keys="q")


def test_the_python_example():
    shutil.copytree(ROOT / "samples", "samples")
    exec(blocks(ROOT / "docs/reference.md", "python")[0], {})
    assert Path("table-one/index.html").exists()


@pytest.mark.parametrize("layout", ["Grid", "List", "Pads", "Form"])
def test_layout_examples(layout):
    page = (ROOT / "docs/reference.md").read_text("utf-8")
    section = page.split(f"# {layout}\n")[1].split("\n#")[0]
    rows = [line[1:-1].replace("**", "") for line in section.splitlines() if line.startswith("| ")]
    assert typed(score(write_csv("sheet.csv", "\n".join(rows))))["1", "Ana", "CAT", 2] == "Alley"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, heading in re.findall(r'(?:\]\(|src=")([^)#"]*)#?([^)"]*)', page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert heading in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in titles]


def test_every_picture_is_shown():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert [one for one in ROOT.glob("docs/images/*") if f"images/{one.name}" not in text] == []


def test_the_command_reference_says_a_shared_option_once():
    text = (ROOT / "docs/commands.md").read_text("utf-8")
    assert text.count("The event's folder, if you are not in it.") == 1
    seat = text.split("## `seat`")[1].split("\n#")[0]
    assert "Shared: `--event`." in seat
    assert "--force" in seat  # it has another meaning here


def script(name, *args):
    command = [sys.executable, ROOT / "scripts" / name, *args]
    return subprocess.run(
        command,
        capture_output=True,
        check=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    ).stdout


def test_the_command_reference_is_fresh():
    assert script("command_reference.py") == (ROOT / "docs/commands.md").read_text("utf-8"), (
        "run make commands"
    )


def test_the_samples_are_fresh():
    script("make_samples.py", ".")
    for name in [
        "round3.xlsx",
        "library-cup",
        *(f"layouts/{path.name}" for path in Path("layouts").iterdir()),
    ]:
        made, kept = score(name), score(ROOT / "samples" / name)
        assert (typed(made), made["standings"]) == (typed(kept), kept["standings"]), (
            "run make samples"
        )
