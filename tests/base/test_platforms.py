"""What Windows and macOS do differently."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from organiser import SAMPLE, refused, run, snapshot, start_event

from scatterkit.base.files import write_files
from scatterkit.base.problems import InputError
from scatterkit.jobs.inbox import Inbox

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")


def test_the_hidden_twins_that_a_mac_leaves_on_a_memory_stick():
    start_event()
    run("player", "add", "Noor", "--event", "cup")
    for name in ("changes/._00001.json", "photos/._a.json"):
        Path("cup/records", name).parent.mkdir(exist_ok=True)
        Path("cup/records", name).write_bytes(b"\0\5\26\7")
    run("undo", "--event", "cup")
    run("player", "add", "Omar", "--event", "cup")
    assert Inbox(Path("cup"), print).uploads == {}


@on_windows
def test_a_write_waits_for_a_brief_reader():
    path = Path("players.csv")
    path.write_bytes(b"old")
    threading.Timer(0.2, path.open("rb").close).start()
    write_files({path: b"new"})
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize("name", ["nul", "Con.yaml", "aux/deck.yaml", "at 19:30.yaml", "who?.yaml"])
def test_a_name_that_windows_reserves(monkeypatch, name):
    monkeypatch.setattr("scatterkit.base.files._WINDOWS", True)
    with pytest.raises(InputError, match="Windows does not allow this name"):
        write_files({Path(name): b"cards"})
    assert list(Path().iterdir()) == []
    write_files({Path("contest.yaml").resolve(): b"cards"})


@on_windows
def test_a_name_is_taken_as_typed(monkeypatch):
    start_event()
    monkeypatch.setenv("USERPROFILE", str(Path.cwd()))
    command = [sys.executable, "-m", "scatterkit", "player", "add", "Ca$$h", "--event", "~/cup"]
    subprocess.run(command, check=True, capture_output=True)
    assert "Ca$$h" in Path("cup/players.csv").read_text("utf-8")


@on_windows
def test_a_file_that_stays_open_is_named_and_nothing_is_left_behind():
    start_event()
    before = snapshot()
    with Path("cup/seating.csv").open("rb"):
        message = refused("player", "add", "Noor", "--event", "cup")
    assert "seating.csv: It is open in another program" in message
    assert snapshot() == before


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert "Another program is using it" in refused("desk", "--port", port, "--no-browser")


def test_a_temporary_folder_that_cannot_be_written():
    Path("file").touch()
    env = os.environ | dict.fromkeys(["TMPDIR", "TMP"], str(Path("file").resolve()))
    command = [sys.executable, "-m", "scatterkit", "score", SAMPLE, "--out", "out"]
    said = subprocess.run(command, env=env, capture_output=True).stderr
    assert b"The temporary folder: It is full" in said
    assert b"Traceback" not in said


def test_pages_are_made_where_no_cache_can_be_kept():
    Path("cache").touch()
    command = [sys.executable, "-m", "scatterkit", "score", SAMPLE, "--out", "results"]
    subprocess.run(
        command, check=True, env=os.environ | {"XDG_CACHE_HOME": str(Path("cache").resolve())}
    )
    assert "Ana" in Path("results/index.html").read_text("utf-8")
