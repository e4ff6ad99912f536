"""Who gets in."""

import re
import socket
from pathlib import Path

import pytest
from desk.running import Visitor, cards_of
from organiser import run, seating, start_event

from scatterkit.desk import guard
from scatterkit.desk.app import make_app
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.network import Address
from scatterkit.desk.state import Desk

# The routes that others reach besides the organiser: Volunteer, Table, Wall.
SHARED = {
    "GET /": "vtw", "GET /version": "vtw", "GET /wall": "vtw",
    "GET /code/<any(base,desk):package>/web/<name>": "vtw",
    "GET /type": "vt", "GET /pads": "vt", "POST /line": "vt", "GET /history": "vt",
    "POST /pad": "vt", "POST /stopped": "vt", "POST /photo": "vt", "POST /dismiss": "vt",
    "GET /crop/<int(max=999999999):number>": "vt",
    "GET /read-out": "vt", "GET /game": "vt", "POST /game/<kind>": "vt",
}  # fmt: skip


def move_to(ip, monkeypatch):
    for module in ("state", "phones"):
        monkeypatch.setattr(f"scatterkit.desk.{module}.addresses", lambda: [Address(ip, "en0")])


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)  # nothing here may reach a network
    move_to("192.0.2.7", monkeypatch)
    start_event(4, "--table-size", 2, "--cards", 1)
    run("round", "open", 1, "--event=cup")
    return Desk(Path("cup").resolve(), lan=True)


def test_every_route_against_every_kind_of_key(desk):
    app = make_app(desk)
    rules = {
        f"{min(r.methods - {'HEAD', 'OPTIONS'})} {r.rule.removeprefix('/<key>')}"
        for r in app.url_map.iter_rules()
    }
    assert rules > SHARED.keys()
    app.view_functions = dict.fromkeys(app.view_functions, lambda **_: "reached")
    keys = {role: desk.links.key(Badge(role, "1" if role == Role.TABLE else "")) for role in Role}
    forged = {
        "none": "x",
        "promoted": "o" + keys[Role.WALL][1:],
        "moved": keys[Role.TABLE][:-1] + "2",
    }
    for rule in rules:
        allowed = ["o", *SHARED.get(rule, "")]
        method, path = re.sub("<.*?>", "1", re.sub(r"<any\((\w+).*?>", r"\1", rule)).split()
        for kind, key in (keys | forged).items():
            reply = app.test_client().open(f"/{key}{path}", method=method)
            assert (reply.text == "reached") == (kind in allowed), (rule, kind)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_cannot_make_it_act(desk, headers):
    assert (
        Visitor(desk).post("change/close", data={"round": "1"}, headers=headers).status_code == 403
    )
    assert not desk.scored()[0].event.stages.is_closed("1")


def test_without_lan_only_loopback_is_a_host(desk):
    assert Visitor(desk).get("version", headers={"Host": "192.0.2.7"}).status_code == 200
    desk.network.on = False
    assert Visitor(desk).get("version", headers={"Host": "192.0.2.7"}).status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "code/desk/web/base.html",
        "code/desk/web/..%2Fkeys.py",
        "paper/event.yaml",
        "paper/..%2Fevent.yaml",
        "export/../players.csv",
        "records/desk.json",
    ],
)
def test_no_file_is_served_by_its_path(desk, path):
    assert Visitor(desk).get(path).status_code == 404


def test_a_table_sees_no_clue_and_no_other_table_until_the_round_is_closed(desk):
    (card,), (own, other) = cards_of(), seating()["1"].values()
    host, phone, word = (
        Visitor(desk),
        Visitor(desk, Role.TABLE, "1"),
        card["category"][0] + "ebrafish",
    )
    host.save(other[0], card["category"], 1, word)
    desk.live.now(fresh=True)
    assert phone.save(own[0], card["category"], 1, "Own").json["edit"]
    assert phone.save(other[0], card["category"], 1, "Theirs").status_code == 403
    assert (
        phone.get("pads?round=1&table=2").status_code
        == phone.get("pads?round=3&table=1").status_code
        == 403
    )
    assert (
        phone.get(
            "history",
            query_string={"round": 1, "player": other[0], "card": card["category"], "slot": 1},
        ).status_code
        == 403
    )
    paths = ("", "wall", "type?round=1&table=1", "game?round=1&table=1", "read-out?round=1&table=1")
    seen = "".join(phone.get(path).text for path in paths)
    assert other[0] in seen and word not in seen and card["clue"][:15] not in seen
    host.post("change/close", data={"round": "1"})
    assert (
        word in phone.get("wall").text
        and cards_of("2")[0]["clue"][:15] not in phone.get("wall").text
    )
    assert "too late" in phone.save(own[0], card["category"], 2, "Late").json["said"][0]


def test_keys_outlive_a_restart_until_they_are_renewed(desk):
    host, phone = Visitor(desk), Visitor(desk, Role.TABLE, "1")
    again = Desk(desk.folder, lan=True)
    assert Visitor(again, Role.TABLE, "1").base == phone.base
    host.post("renew")
    assert (phone.get("").status_code, host.get("").status_code) == (403, 200)


def test_limits_are_refused_in_words(desk, monkeypatch):
    monkeypatch.setattr(guard.time, "monotonic", lambda: 5)
    phone = Visitor(desk, Role.TABLE, "1")
    assert (
        "limit of 40 MB"
        in phone.post("photo", data=bytes(guard.PHONE_UPLOAD + 1)).json["problems"][0]
    )
    replies = [phone.get("version") for _ in range(guard.MOST_REQUESTS)]
    assert (replies[-2].status_code, replies[-1].status_code) == (200, 429)


def test_a_new_address_and_the_first_phone_are_noticed(desk, monkeypatch):
    host = Visitor(desk)
    assert "No phone has got through" in host.get("phones").text
    Visitor(desk, Role.TABLE, "2").get("")
    assert (
        "got through for table 2" in host.get("phones").text
        and "new address" not in host.get("").text
    )
    move_to("192.0.2.8", monkeypatch)
    assert "new address" in host.get("").text
