"""Whole pads: moved, swapped or cleared, and photographed."""

import time
from pathlib import Path

import camera
import pytest
from desk.running import Visitor, desk_here, pad_lines, small_event, type_in
from organiser import run, score, seating, typed

from scatterkit.desk.keys import Role


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setenv("SCATTERKIT_MODEL", str(camera.MODEL))
    small_event(4)
    desk = desk_here()
    yield desk
    desk.inbox.close()


@pytest.fixture
def phone(desk):
    return Visitor(desk, Role.TABLE, "1")


def pads():
    found = {}
    for (_, player, _, _), text in typed(score("cup")).items():
        found.setdefault(player, []).append(text)
    return found


def photo(page, answers):
    camera.filled_pad("cup", page, answers.split(","), size=(1530, 2040)).save("pad.jpg")
    return Path("pad.jpg").read_bytes()


def send(desk, visitor, data):
    assert visitor.post("photo", data=data).status_code == 200
    while desk.inbox.waiting:
        time.sleep(0.05)


def test_a_pad_is_moved_swapped_and_cleared(phone):
    first, second = seating()["1"]["1"]
    type_in(phone, pad_lines(first, "Bun, Egg"))
    for _ in range(2):
        phone.do("pad", player=first, other=second, token="once")
    assert pads() == {second: ["Bun", "Egg"]}
    type_in(phone, pad_lines(first, "Bat"))
    phone.do("pad", player=first, other=second)
    assert pads() == {first: ["Bun", "Egg"], second: ["Bat"]}
    phone.do("pad", player=first)
    assert pads() == {second: ["Bat"]}


def test_only_the_organiser_moves_a_pad_to_another_table(desk, phone):
    (own, _), (other, _) = seating()["1"].values()
    type_in(phone, pad_lines(own, "Bun"))
    assert "table 1 only" in phone.refused("pad", player=own, other=other)
    phone.refused("pad", player=own, other="Nobody")
    assert pads() == {own: ["Bun"]}
    Visitor(desk).do("pad", player=own, other=other)
    assert pads() == {other: ["Bun"]}


def test_a_line_typed_under_a_former_name_is_kept(phone):
    player = seating()["1"]["1"][0]
    run("player", "rename", player, "Zed", "--event=cup")
    type_in(phone, pad_lines(player, "Bun"))
    assert pads() == {"Zed": ["Bun"]}


def test_photos_from_the_first_to_the_read_out(desk, phone):
    (first, second), host = seating()["1"]["1"], Visitor(desk)
    phone.save(first, "BEACH", 1, "-")
    send(desk, phone, b"no photo")
    assert "Not used" in phone.get("").text
    send(desk, phone, photo(1, "BUN,EGG,ZEBRA,,HAT"))
    assert "Not used" not in phone.get("").text  # it was the retake
    assert pads() == {first: ["Bun", "Egg", "Zebra", "Hat"]}  # the earlier blank gives way

    send(desk, phone, photo(3, "BAT"))  # another table's
    assert "Not used" in phone.get("").text and len(pads()) == 1
    other = Visitor(desk, Role.TABLE, "2")
    assert "Not used" not in other.get("").text
    picture = phone.look("pads")["lines"][first]["BEACH"][2]["picture"]
    assert [one.get(f"crop/{picture}").status_code for one in (phone, other)] == [200, 403]

    # A doubtful reading is the table's to correct, even for a point, and it may do so twice.
    type_in(phone, pad_lines(second, "Bat"))
    host.do("change/pens-down")
    phone.do("game/start")
    (asked,) = (q for q in phone.look("game")["questions"] if q["kind"] == "reading")
    assert asked["places"] == [[0, 2, 0]]
    phone.do("game/answer", id=asked["id"], call="")
    (passed,) = (q for q in host.look("questions")["questions"] if q.get("table") == "1")
    assert passed["places"][0]["picture"] == picture
    for was, text in (("Zebra", "Anchr"), ("Anchr", "Anchor")):
        assert phone.do("game/correct", card=0, slot=2, seat=0, typed=was, text=text) == ""
    assert pads()[first] == ["Bun", "Egg", "Anchor", "Hat"]
    assert phone.look("game")["cards"][0]["slots"][2]["lines"][0]["picture"] == picture


def test_with_no_model_a_photo_waits_and_says_so(desk, phone, monkeypatch):
    monkeypatch.delenv("SCATTERKIT_MODEL")
    monkeypatch.setattr("scatterkit.base.hub.Model.downloaded", lambda _: None)
    phone.post("photo", data=b"photo")
    page = phone.get("").text
    assert "cannot read photos yet" in page and "Reading<" not in page
    assert len(desk_here().inbox.waiting) == 1


@pytest.mark.parametrize(("action", "count"), [("owner", 2), ("dismiss", 1)])
def test_a_photo_that_misses_the_closing_waits_for_the_organiser(desk, phone, action, count):
    host = Visitor(desk)
    type_in(host, pad_lines(seating()["1"]["1"][1], "Bat, Eel"))
    host.do("change/close")
    assert not score("cup")["games"][0]["provisional"]
    send(desk, phone, photo(1, "BUN,EGG,ANT,CRAB,HAT"))
    assert len(pads()) == 1 and "only if the organiser uses it" in phone.get("").text
    assert score("cup")["games"][0]["provisional"] and "Judge it" in host.get("").text
    assert "has not been used" in host.look("questions")["questions"][0]["asking"]
    assert "has not been used" in run("review", "cup", keys="q").stdout
    host.do(action, id=next(iter(desk.inbox.uploads)))
    while desk.inbox.waiting:
        time.sleep(0.05)
    assert len(pads()) == count and "Judge it" not in host.get("").text


def test_the_judges_page_says_when_handwriting_could_decide_a_game(desk, phone):
    host = Visitor(desk)
    type_in(host, pad_lines(seating()["1"]["1"][1], "Bat, Eel, Ant"))
    assert "Doubtful handwriting" not in host.get("judge").text
    send(desk, phone, photo(1, "BUN,EGG,ZEBRA,,HAT"))
    assert "Doubtful handwriting" in host.get("judge").text
