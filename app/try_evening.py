"""Run an evening through a built download, with no Python on its path.

    python app/try_evening.py dist/scatterkit

It presses the buttons that fetch both models, unless SCATTERKIT_MODEL or SCATTERKIT_FIT_MODEL
names a copy.
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import Request, urlopen

from scatterkit.base.hub import MODELS
from scatterkit.desk.papers import EXPORTS

ROOT = Path(__file__).resolve().parent.parent


class Download:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self.program = shutil.copytree(folder, scratch / "Zoë's app", symlinks=True) / "scatterkit"
        self.scratch = scratch
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "XDG_"))}
        self.env |= {"PATH": "", "HOME": str(scratch), "HF_HOME": str(scratch / "models")}

    def run(self, *args: str | Path) -> str:
        print("scatterkit", *args, flush=True)
        command = [self.program, *args]
        done = subprocess.run(command, cwd=self.scratch, env=self.env, capture_output=True)
        said = (done.stdout + done.stderr).decode("ascii", "ignore")
        return sys.exit(said) if done.returncode else said

    @contextmanager
    def desk(self) -> Iterator[str]:
        command = [self.program, "desk", "--port=0", "--no-browser"]
        with subprocess.Popen(
            command, cwd=self.scratch, env=self.env, stdout=subprocess.PIPE, text=True
        ) as desk:
            try:
                yield desk.stdout.readline().strip() or sys.exit("The desk did not start.")
            finally:
                desk.terminate()


def ask(link: str, page: str, body: bytes | None = None, kind: str = "") -> bytes:
    print(page.rpartition(urlsplit(link).path)[2], flush=True)
    request = Request(urljoin(link, page), body, {"Content-Type": kind} if kind else {})
    try:
        with urlopen(request, timeout=600) as reply:
            return reply.read()
    except HTTPError as error:
        sys.exit(f"{page}: {error} {error.read().decode()[-2000:]}")


def post(link: str, page: str, **form: object) -> dict[str, str]:
    return json.loads(ask(link, page, urlencode(form).encode()))


def follow_every_link(link: str, *pages: str) -> None:
    """One visit to each page, picture, script and file that these lead to."""
    waiting, seen = [".", *pages], set()
    for page in waiting:
        address = urljoin(link, page)
        if address.startswith(link) and (path := urlsplit(address).path) not in seen:
            seen.add(path)
            if (reply := ask(link, page)).lstrip().lower().startswith(b"<!doctype html"):
                waiting += map(html.unescape, re.findall(r' (?:href|src)="(.+?)"', reply.decode()))


def start_an_event(home: str) -> None:
    form = ask(home, "start").decode()
    choices = dict(re.findall(r'<select name="(\w+)".*?<option value="([^"]*)"', form, re.DOTALL))
    numbers = dict(re.findall(r'type="number" name="(\w+)" value="(\d*)"', form))
    people = json.dumps([{"name": name} for name in ("Ana", "Zoë", "Łukasz", "Ben")])
    given = choices | numbers | {"title": "Cup", "deck": "classic", "language": "en"}
    link = urljoin(home, post(home, "start", **given, people=people)["go"])
    assert ask(link, "paper/pads.pdf").startswith(b"%PDF")
    post(link, "workbooks")


def read_the_photos(link: str) -> None:
    for model in MODELS.values():
        if model.variable not in os.environ:
            post(link, f"model/{model.name}")
    photos = sorted(ROOT.glob("samples/photo-night/photos/*.jpg"))
    for photo in photos:
        ask(link, "photo", photo.read_bytes(), "image/jpeg")
    while "stage coming-in" in (receipts := ask(link, "photos").decode().split('"receipts"')[1]):
        time.sleep(3)
    assert receipts.count("stage done") == len(photos), receipts


def at_the_desk(download: Download) -> None:
    with download.desk() as home:
        follow_every_link(home, "season?event=library-cup")
        start_an_event(home)
        link = post(home, "event", folder="photo-night")["go"]
        read_the_photos(link)
        assert b"Get the fit model" not in ask(link, "judge")
        follow_every_link(link, "questions", "search?q=a", "type?round=1&table=1")
        link = post(home, "event", folder="library-cup")["go"]
        post(link, "change/open", round=1)
        post(link, "change/pens-down", round=1)
        ask(link, "read-out?round=1&table=1")
        for name in EXPORTS:
            assert name == "teams.csv" or ask(link, f"export/{name}")  # the sample has no teams


def by_commands(download: Download) -> None:
    """These reach the libraries and data files that the evening did not."""
    download.run("--version")
    download.run("--help")  # which imports every command
    assert "was not checked" not in download.run("score", "library-cup")  # by the fit model
    sheet = download.scratch / "old.csv"
    sheet.write_text("player;card;slot;answer\nZoë;PETS;1;Pâté, perhaps\n", "cp1252")
    for file in (sheet, ROOT / "tests/data/sheets/grid.xls", ROOT / "samples/round3.xlsx"):
        download.run("score", file, "--format=json")
    for language in ("fr", "de", "es"):
        (download.scratch / "rules.yaml").write_text(f"language: {language}\n", "utf-8")
        download.run("score", sheet, "--format=json", "--rules=rules.yaml")
    earlier = shutil.copytree(ROOT / "tests/data/format-1-day", download.scratch / "earlier")
    assert "Ben" in download.run("scan", earlier / "ben.heic", "--event", earlier / "event")
    download.run("print-cards", "kids", "--template=ink-saver")
    download.run("print-pads", "--deck=deutsch", "--out=deutsch")
    download.run("deck", "check", "names")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for event in ("library-cup", "photo-night"):
            shutil.copytree(ROOT / "samples" / event, Path(scratch, event))
        built = Download(Path(sys.argv[1]), Path(scratch))
        at_the_desk(built)
        by_commands(built)
    print("The download works.")
