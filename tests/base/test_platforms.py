"""What Windows and macOS do differently."""

from pathlib import Path

from organiser import run, start_event

from scatterkit.jobs.inbox import Inbox


def test_the_hidden_twins_that_a_mac_leaves_on_a_memory_stick():
    start_event()
    run("player", "add", "Noor", "--event", "cup")
    for name in ("changes/._00001.json", "photos/._a.json"):
        Path("cup/records", name).parent.mkdir(exist_ok=True)
        Path("cup/records", name).write_bytes(b"\0\5\26\7")
    run("undo", "--event", "cup")
    run("player", "add", "Omar", "--event", "cup")
    assert Inbox(Path("cup")).uploads == {}
