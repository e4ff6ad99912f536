"""Nothing is lost, and the last write never wins silently."""

import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from desk.running import Visitor, cards_of, desk_here, line, small_event
from organiser import fill, refused, run, score, seating, start_event, typed

from scatterkit.desk.keys import Role
from scatterkit.desk.state import Desk
from scatterkit.lines.store import Store


@pytest.fixture
def card():
    start_event(2, "--cards", 1, "--rounds", 1)
    return cards_of()[0]["category"]


@pytest.fixture
def host(card):
    return Visitor(Desk(Path("cup").resolve(), lan=False))


def first_line(card):
    return typed(score("cup")).get(("1", "Guest 0", card, 1))


def in_workbook(text):
    fill(
        "cup/round1.xlsx",
        lambda player, seat, turn, slot, letter: text if (seat, slot) == (0, 0) else "-",
    )


def test_a_line_sent_twice_is_saved_once_and_keeps_its_history(host, card):
    first = host.save("Guest 0", card, 1, "One", token="a").json
    second = host.save("Guest 0", card, 1, "Two", replaces=first["edit"]).json
    assert host.save("Guest 0", card, 1, "One", token="a").json == first != second
    history = host.get(
        "history", query_string={"round": 1, "player": "Guest 0", "card": card, "slot": 1}
    ).json
    assert [(e["text"], e["author"]) for e in history["edits"]] == [
        ("One", "the organiser"),
        ("Two", "the organiser"),
    ]
    assert first_line(card) == "Two"


def test_two_people_changing_one_line_clash(host, card):
    host.save("Guest 0", card, 1, "One")
    clash = host.save("Guest 0", card, 1, "Two").json
    assert (clash["clash"], clash["text"], first_line(card)) == (True, "One", "One")
    another_desk = Visitor(Desk(Path("cup").resolve(), lan=False))
    assert another_desk.save("Guest 0", card, 1, "Three").json["clash"]


def test_the_same_answer_in_other_capitals_is_no_clash(host, card):
    host.save("Guest 0", card, 1, "Polo")
    assert not host.save("Guest 0", card, 1, "polo").json["clash"]


def test_the_desk_wins_only_over_the_sheet_text_that_it_saw(host, card):
    in_workbook("Sheet")
    assert host.save("Guest 0", card, 1, "Desk").json["clash"]
    host.save("Guest 0", card, 1, "Desk", seen="Sheet")
    assert (first_line(card), score("cup")["review"]) == ("Desk", [])
    in_workbook("Newer")
    (question,) = score("cup")["review"]
    assert (question["kind"], question["answers"], first_line(card)) == (
        "reading",
        ["Newer", "Desk"],
        "Newer",
    )
    run("review", "cup", keys="nDesk\nq")
    assert (first_line(card), score("cup")["review"]) == ("Desk", [])


def test_erasing_is_an_edit(host, card):
    in_workbook("Sheet")
    host.save("Guest 0", card, 1, "", seen="Sheet")
    assert first_line(card) is None


def test_stored_lines_follow_a_rename_and_stop_a_drop(host, card):
    host.save("Guest 0", card, 1, "One")
    run("player", "add", "Noor", "--round", 1, "--event", "cup")
    assert "has answers" in refused("player", "drop", "Guest 0", "--round", 1, "--event", "cup")
    run("player", "rename", "Guest 0", "Ada", "--event", "cup")
    assert host.save("Ada", card, 1, "Two").json["clash"]
    assert typed(score("cup")) == {("1", "Ada", card, 1): "One"}


def test_a_broken_file_is_a_banner_and_typing_goes_on(host, card):
    host.get("")
    in_workbook("#REF!")
    reply = host.get("")
    assert reply.status_code == 200 and "B5: The cell shows the error #REF!" in reply.text
    assert host.save("Guest 1", card, 1, "Still").json["edit"]
    in_workbook("Mended")
    assert "needs mending" not in host.get("").text


@pytest.mark.parametrize(
    "sent",
    [
        {"slot": 99},
        {"card": "NONE"},
        {"player": "Who"},
        {"text": "x" * 201},
        {"slot": "1"},
        {"card": "", "text": "many"},
    ],
)
def test_a_line_that_cannot_be_is_refused(host, card, sent):
    assert host.post("line", json=line("Guest 0", card, 1, "One") | sent).status_code in (400, 422)
    assert Store(Path("cup")).rows() == []


def test_what_was_acknowledged_survives_a_kill(card, open_desk):
    running = open_desk()
    assert running.save(line("Guest 0", card, 1, "Kept"))["edit"]
    running.stop()
    assert first_line(card) == "Kept"
    assert open_desk().link.split("/")[3] == running.link.split("/")[3]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
def test_a_full_disk_is_a_visible_refusal(card, open_desk):
    import resource

    running = open_desk(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (24_000,) * 2))
    saved, reply = [], {"edit": 0}
    while "edit" in reply:
        saved.append(reply)
        reply = running.save(
            line("Guest 0", card, 1, f"{len(saved)}" + "x" * 150, replaces=reply["edit"])
        )
    assert reply["status"] == 507 and "disk is full" in reply["problems"][0]
    assert first_line(card) == saved[-1]["text"]


def test_a_second_desk_and_a_busy_port(card, open_desk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Another program" in refused(
            "desk", "cup", "--no-browser", "--port", taken.getsockname()[1]
        )
    open_desk()
    assert "already open" in refused("desk", "cup", "--no-browser", "--port", 0)


def test_a_save_and_a_changed_file_do_not_wait_for_each_other(card, monkeypatch):
    run("round", "open", 1, "--event=cup")
    desk = Desk(Path("cup").resolve(), lan=False)
    phone, writing = Visitor(desk, Role.TABLE, "1"), desk.live.store.writing

    def once_another_request_is_reading_the_files():
        Path("cup/notes.txt").touch()
        threading.Thread(target=desk.live.known, daemon=True).start()
        while not desk.live._reading.locked():
            time.sleep(0.01)
        return writing()

    monkeypatch.setattr(desk.live.store, "writing", once_another_request_is_reading_the_files)
    saving = threading.Thread(target=phone.save, args=("Guest 0", card, 1, "One"), daemon=True)
    saving.start()
    saving.join(60)
    assert not saving.is_alive() and first_line(card) == "One"


def test_lines_that_wait_together_each_get_their_own_answer():
    small_event(4)
    desk, ((own, second), (other, _)) = desk_here(), seating()["1"].values()
    sent = [
        ("1", line(own, "BEACH", 1, "One", token="a")),
        ("1", line(own, "BEACH", 1, "One", token="a")),
        ("1", line(own, "BEACH", 1, "Two")),
        ("2", line(second, "BEACH", 1, "Not theirs")),
        ("2", line(other, "BEACH", 1, "Theirs")),
    ]
    desk.live.known()
    with ThreadPoolExecutor(len(sent)) as phones, desk.live.storing:
        waiting = []
        for table, one in sent:
            waiting.append(phones.submit(Visitor(desk, Role.TABLE, table).post, "line", json=one))
            while len(desk.typist._waiting) < len(waiting):
                time.sleep(0.01)
    first, again, clash, refusal, last = (one.result().json for one in waiting)
    assert first == again and clash["clash"] and "table 2 only" in refusal["problems"][0]
    assert [(row.id, row.text, row.author) for row in Store(Path("cup")).rows()] == [
        (first["edit"], "One", "table 1's phone"),
        (last["edit"], "Theirs", "table 2's phone"),
    ]
