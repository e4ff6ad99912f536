"""Who gets in."""

import re
import socket
from pathlib import Path

import pytest
from desk.running import Visitor, cards_of
from organiser import seating, start_event

from scatterkit.desk import guard
from scatterkit.desk.app import make_app
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Desk

# Each route, and the keys that reach it: Organiser, Volunteer, Table, Wall.
ROUTES = {
    "GET /": "ovtw", "GET /version": "ovtw", "GET /wall": "ovtw",
    "GET /type": "ovt", "GET /pads": "ovt", "POST /line": "ovt", "GET /history": "ovt",
    "POST /photo": "ovt",
    "GET /screen": "o", "POST /start": "o", "POST /change/<kind>": "o", "GET /papers": "o",
    "POST /print": "o", "GET /paper/<name>": "o", "GET /pad.png": "o", "GET /results": "o",
    "GET /export/<name>": "o", "POST /model": "o", "GET /photos": "o", "POST /owner": "o",
    "GET /crop/<int(max=999999999):number>": "o", "GET /judge": "o", "GET /questions": "o",
    "POST /ruling": "o", "POST /unrule": "o", "GET /answers": "o", "POST /vote": "o",
    "GET /phones": "o", "POST /moved": "o", "POST /close": "o", "POST /renew": "o",
}  # fmt: skip


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)  # nothing here may reach a network
    for module in ("state", "phones"):
        monkeypatch.setattr(f"scatterkit.desk.{module}.lan_address", lambda: "192.0.2.7")
    start_event(4, "--table-size", 2, "--cards", 1)
    return Desk(Path("cup").resolve(), lan=True)


def test_every_route_against_every_kind_of_key(desk):
    app = make_app(desk)
    rules = {
        f"{min(r.methods - {'HEAD', 'OPTIONS'})} {r.rule.removeprefix('/<key>')}"
        for r in app.url_map.iter_rules()
    }
    assert rules == ROUTES.keys()
    app.view_functions = dict.fromkeys(app.view_functions, lambda **_: "reached")
    keys = {role: desk.settings.key(Badge(role, "1" * (role == Role.TABLE))) for role in Role}
    forged = {
        "none": "x",
        "promoted": "o" + keys[Role.WALL][1:],
        "moved": keys[Role.TABLE][:-1] + "2",
    }
    for rule, allowed in ROUTES.items():
        method, path = re.sub("<.*>", "1", rule).split()
        for kind, key in (keys | forged).items():
            reply = app.test_client().open(f"/{key}{path}", method=method)
            assert (reply.text == "reached") == (kind in list(allowed)), (rule, kind)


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
    assert Visitor(desk).post("close", data={"round": "1"}, headers=headers).status_code == 403
    assert desk.settings.closed == []


def test_without_lan_only_loopback_is_a_host(desk):
    assert Visitor(desk).get("version", headers={"Host": "192.0.2.7"}).status_code == 200
    desk.lan = False
    assert Visitor(desk).get("version", headers={"Host": "192.0.2.7"}).status_code == 403


@pytest.mark.parametrize(
    "path",
    ["paper/event.yaml", "paper/..%2Fevent.yaml", "export/../players.csv", "records/desk.json"],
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
    seen = "".join(phone.get(path).text for path in ("", "wall", "type?round=1&table=1"))
    assert other[0] in seen and word not in seen and card["clue"][:15] not in seen
    host.post("close", data={"round": "1"})
    assert (
        word in phone.get("wall").text
        and cards_of("2")[0]["clue"][:15] not in phone.get("wall").text
    )
    assert "closed" in phone.save(own[0], card["category"], 2, "Late").json["problems"][0]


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
    monkeypatch.setattr("scatterkit.desk.phones.lan_address", lambda: "192.0.2.8")
    assert "new address" in host.get("").text
