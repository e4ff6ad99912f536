"""Starting an event at the desk, changing it, and printing it as it is now."""

import io
import json
import socket
import threading
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest
from desk.running import Visitor, cards_of
from organiser import answer_for, edit, run, score, seating, write_csv
from PIL import Image

from scatterkit.base.problems import Findings, InputError
from scatterkit.desk import choices, network, serving
from scatterkit.desk.state import Desk
from scatterkit.event.folder import load_event
from scatterkit.jobs.new_event import NEW_RULES

PEOPLE = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Flo", "Gus", "Hal"]
FORM = {
    "title": "Cup", "deck": "classic", "language": "en", "cards": 2, "rounds": 2, "size": 4,
    "timer": 120, "paper": "a4", "template": "classic", "target": 25, "penalty": 0,
    "tie_break": ["wins", "points"],
    **{key: getattr(NEW_RULES, key).value for key in choices.RULES},
}  # fmt: skip


def listed(names):
    return json.dumps([{"name": name} for name in names])


@pytest.fixture
def home():
    desk = Desk(Path.cwd(), is_home=True)
    with desk.closing:
        yield desk


def start(home, names=PEOPLE, **fields):
    visitor = Visitor(home)
    reply = visitor.post("start", data=FORM | {"people": listed(names)} | fields)
    assert reply.status_code == 200, reply.text
    visitor.base = reply.json["go"]
    return visitor


@pytest.fixture
def host(home):
    return start(home)


def event(folder="cup"):
    return load_event(Path(folder), Findings())


def settings(host, **fields):
    state = host.get("settings").text.partition('name="state" value="')[2][:12]
    return host.post("settings", data=FORM | {"state": state} | fields)


def change(host, kind, **fields):
    reply = host.post(f"change/{kind}", data=fields)
    assert reply.status_code == 200, reply.text
    return reply.json


def pages(host, name):
    reply = host.get(f"paper/{name}")
    assert reply.status_code == 200, reply.text
    with pypdfium2.PdfDocument(reply.data) as document:
        return [page.get_textpage().get_text_range() for page in document]


def play(host):
    """At table 1 the first seat has one point, with a bonus on top, and the second has one."""
    for card in cards_of():
        for player in seating()["1"]["1"]:
            host.save(player, card["category"], 1, "-")
    category, (first, second, *_) = cards_of()[0]["category"], seating()["1"]["1"]
    name = answer_for(category.replace(" ", "")[1], 0).split()[0]
    host.save(first, category, 2, f"{name} {name[0]}aker", proper=True)
    host.save(second, category, 2, f"{name} 7")
    return first, second


def test_a_list_is_shown_as_it_was_understood_and_nothing_is_drawn(home):
    pasted = "Hi all,\nAda Okoro (Year 6)\nSam\nSam\n李明"
    reply = Visitor(home).post("people", data={"names": pasted}).json
    names = [one["name"] for one in reply["people"]]
    assert names == ["Ada Okoro", "Sam", "Sam", "李明"]
    assert any('line 1: left out "Hi all,"' in note for note in reply["notes"])
    doubts = Visitor(home).post("doubts", data={"names": json.dumps(names)}).json["doubts"]
    assert [doubt[:10] for doubt in doubts] == ["", "Two people", "Two people", "The pads' "]
    refused = Visitor(home).post("start", data=FORM | {"people": listed(names)})
    assert "Two people have this name" in refused.text
    assert not Path("cup").exists()


def test_an_event_may_wait_for_its_players(home):
    host = start(home, [])
    drawn = cards_of()
    for page in ("", "papers", "settings", "judge", "photos", "results", "phones", "wall"):
        assert host.get(page, follow_redirects=True).status_code == 200
    assert host.post("players", data={"people": listed(PEOPLE)}).status_code == 200
    assert (cards_of(), len(pages(host, "pads.pdf"))) == (drawn, 16)


def test_the_next_in_a_series_keeps_its_look_and_draws_other_cards(home):
    logo = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(logo, "PNG")
    start(home, logo=(io.BytesIO(logo.getvalue()), "logo.png"), paper="letter", template="party")
    run("new", "next", "--after", "cup")
    start(home, after="cup")
    first = {card for hand in event().cards.values() for card in hand}
    for folder in ("next", "cup-2"):
        assert Path(folder, event(folder).logo).is_file()
        assert not first & {card for hand in event(folder).cards.values() for card in hand}
    assert (event("next").paper, event("next").template) == ("letter", "party")
    assert Visitor(home).get("").text.count("Next in the series") == 3


def test_a_seasons_table(home, host):
    winner, _ = play(host)
    start(home, after="cup")
    assert winner in Visitor(home).get("season?event=cup&event=cup-2").text
    assert Visitor(home).get("season?event=../cup").status_code == 422


def test_settings_keep_the_organisers_comments_and_change_nothing_else(host):
    edit("cup/event.yaml", "table_size: 4", "# the library has small tables\ntable_size: 4  # max")
    before = Path("cup/event.yaml").read_text("utf-8").splitlines()
    assert settings(host).json["said"] == ["Nothing has changed."]
    assert settings(host, title='A "quiz": #1', timer=90, penalty=1).status_code == 200
    after = Path("cup/event.yaml").read_text("utf-8").splitlines()
    assert [new for old, new in zip(before, after, strict=True) if old != new] == [
        'title: "A \\"quiz\\": #1"',
        "timer: 90  # seconds for each card on the host's screen",
        "  penalty: 1  # points lost for a rejected answer",
    ]


def test_an_old_settings_page_cannot_put_a_setting_back(host):
    state = host.get("settings").text.partition('name="state" value="')[2][:12]
    settings(host, timer=60)
    assert host.post("settings", data=FORM | {"state": state}).status_code == 422
    assert event().timer == 60


def test_a_new_deck_is_announced_and_spares_the_round_that_has_begun(host):
    pages(host, "pads.pdf")
    play(host)
    first, second = cards_of("1"), cards_of("2")
    asked = settings(host, deck="kids").text
    assert "cards of round 2 are drawn again" in asked and "8 pages of pads" in asked
    assert cards_of("2") == second
    assert settings(host, deck="kids", force="").json["label"] == "Download 8 changed pages"
    assert cards_of("1") == first and cards_of("2") != second


def test_a_house_rule_names_the_results_that_it_changes(host):
    first, second = play(host)
    before = Path("cup/event.yaml").read_bytes()
    asked = " ".join(settings(host, bonus="off").json["problems"])
    assert "In round 1, table 1, the win goes to" in asked and asked.count(second) == 1
    assert f"not {first}." in asked
    assert Path("cup/event.yaml").read_bytes() == before


def test_an_english_deck_under_french_instructions_is_warned_of(host):
    assert "English" in " ".join(settings(host, language="fr").json["said"])


def test_cards_seats_and_rounds_can_be_changed_before_play(host):
    (old, kept), seats = cards_of(), seating()
    change(host, "card", round="1", card=old["category"])
    assert cards_of()[0] != old and cards_of()[1] == kept
    change(host, "seat", round=1, shuffle="")
    tables = [{*map(frozenset, plan["1"].values())} for plan in (seats, seating())]
    assert tables[0] != tables[1]
    change(host, "seat", round=3)
    assert [*seating()] == ["1", "2", "3"]
    change(host, "drop-round", round=3)
    assert len(pages(host, "pads.pdf")) == 16
    play(host)
    assert host.post("change/card", data={"round": 1, "card": kept["category"]}).status_code == 422


def test_starting_again_keeps_the_plan_and_a_whole_copy(host):
    winner, _ = play(host)
    plan = cards_of(), seating()
    assert host.post("again").status_code == 200
    assert (cards_of(), seating()) == plan
    assert host.get("export/standings.csv").status_code == 422
    (copy,) = Path("cup").glob("as it was*")
    assert score("--event", copy)["standings"][0]["player"] == winner
    assert play(host)[0] == score("--event", "cup")["standings"][0]["player"]


def test_every_download_follows_the_event(host):
    pages(host, "pads.pdf")
    change(host, "rename", name="Ada", new="Adaeze")
    change(host, "drop", name="Hal", round=1)
    for name in ("pads.pdf?round=2", "seating-chart.pdf"):
        text = "".join(pages(host, name))
        assert "Adaeze" in text and "Hal\r" not in text
    change(host, "undo")
    assert "Hal" in "".join(pages(host, "seating-chart.pdf"))
    settings(host, target=17, force="")
    assert "17" in "".join(pages(host, "host-sheet.pdf"))


def test_changed_pages_add_up_until_they_are_downloaded(host):
    assert len(pages(host, "pads.pdf")) == 16
    assert change(host, "rename", name="Ada", new="Ava")["label"] == "Download 2 changed pages"
    assert change(host, "rename", name="Ben", new="Bob")["label"] == "Download 4 changed pages"
    assert "No printed pad is wrong" not in host.get("papers").text
    assert len(pages(host, "changed-pads.pdf")) == 4
    assert "No printed pad is wrong" in host.get("papers").text
    assert len(pages(host, "pads.pdf")) == 16


def test_an_undone_spare_is_not_offered(host):
    change(host, "spare", round=1)
    assert pages(host, "spare-card.pdf")
    change(host, "undo")
    assert "spare-card.pdf" not in host.get("papers").text
    assert host.get("paper/spare-card.pdf").status_code == 404


def test_a_former_name_may_be_given_to_a_newcomer(host):
    change(host, "rename", name="Ben", new="Benedict")
    change(host, "add", name="Ben", round=1)
    assert {"Ben", "Benedict"} <= event().roster.keys()


def test_a_vpn_is_the_last_address_to_be_offered(monkeypatch):
    adapters = {"lo": "127.0.0.1", "utun3": "192.168.9.2", "eth1": "169.254.1.1", "en0": "10.0.0.7"}
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    assert [one.adapter for one in network.addresses()] == ["en0", "utun3", "eth1"]


def test_phones_are_switched_on_and_off_with_no_restart(monkeypatch):
    room = "127.0.0.2"  # stands for every address
    monkeypatch.setattr(serving, "EVERYWHERE", room)
    try:
        socket.create_server((room, 0)).close()
    except OSError:
        pytest.skip("This system has only one loopback address.")
    write_csv("names.csv", "Name\nAda\nBen")
    run("new", "cup", "--players", "names.csv")
    with serving.opened(Path("cup"), 0, lan=False) as (desk, serve):
        threading.Thread(target=serve, daemon=True).start()

        def reached():
            with socket.socket() as phone:
                return not phone.connect_ex((room, desk.network.port))

        assert not reached()
        Visitor(desk).post("switch", data={"on": ""})
        assert reached() and desk.lan
        Visitor(desk).post("switch")
        assert not reached() and not desk.lan
        monkeypatch.setattr(serving, "EVERYWHERE", "127.0.0.3")
        with pytest.raises(InputError, match="Another program"):
            serving._listening(serving.EVERYWHERE, desk.network.port)


def test_a_removed_round_counts_nowhere(home, host):
    change(host, "seat", round=3)
    change(host, "drop-round", round=3)
    assert "8 players, 2 rounds" in Visitor(home).get("").text
    assert "round 1 and round 2 are" in settings(host, deck="kids").text
    settings(host, deck="kids", force="")
    assert [*event().cards] == ["1", "2"]


def test_a_series_takes_the_latest_size_of_a_round(host):
    play(host)
    settings(host, cards=3, force="")
    run("new", "next", "--after", "cup")
    assert [*map(len, event("next").cards.values())] == [3, 3]


def test_the_language_of_a_deck_that_does_not_say_is_told_from_its_clues(home):
    clues = {"en": "Something that lives under water", "fr": "Quelque chose qui vit sous la mer"}
    for code, clue in clues.items():
        Path(f"{code}.yaml").write_text(f"cards: [{{category: Ocean, clue: {clue}}}]")
    form = FORM | {"language": "fr", "cards": 1, "rounds": 1, "people": listed(PEOPLE)}
    said = [Visitor(home).post("start", data=form | {"deck": f"{c}.yaml"}).text for c in clues]
    assert ["its cards are in English" in text for text in said] == [True, False]
    assert "can hardly reach the target" in said[0]


def test_only_a_settings_own_reprints_are_asked_about(host):
    pages(host, "pads.pdf")
    change(host, "rename", name="Ada", new="Ava")
    assert settings(host, timer=60).status_code == 200


def test_undoing_a_rename_that_was_printed_needs_its_pages_again(host):
    pages(host, "pads.pdf")
    change(host, "rename", name="Ada", new="Ava")
    pages(host, "changed-pads.pdf")
    assert change(host, "undo")["label"] == "Download 2 changed pages"


def test_a_table_of_some_totals_and_some_answers_has_no_winner(host):
    winner, _ = play(host)
    others = seating()["1"]["2"]
    for player in others:
        assert host.save(player, "", 1, "12").status_code == 200
    change(host, "swap", name=winner, other=others[0], round=1, force="")
    assert [game["winners"] for game in score("cup")["games"]] == [[], []]


def test_starting_again_gives_up_the_rehearsals_final(host):
    play(host)
    change(host, "final", top=2, force="")
    assert host.post("again").status_code == 200
    assert [*seating()] == ["1", "2"] and host.get("").status_code == 200
    play(host)
    change(host, "final", top=2, force="")
    assert [*seating()] == ["1", "2", "3"]


def test_a_ruling_on_a_whole_pad_goes_with_the_pad(host):
    first, second = play(host)
    write_csv("cup/rulings.csv", f"round|player|answer|ruling\n1|{first}|*|reject")
    assert host.post("pad", data={"round": 1, "player": first, "other": second}).status_code == 200
    assert score("cup")["games"][0]["winners"] == [first]
    host.post("pad", data={"round": 1, "player": second})
    assert not Path("cup/rulings.csv").exists() or "*" not in Path("cup/rulings.csv").read_text()


def test_a_swap_names_the_votes_that_it_leaves_behind(host):
    first, _ = play(host)
    answer = next(a["answer"] for a in score("cup")["answers"] if a["bonus"])
    write_csv("cup/rulings.csv", f"round|table|answer|ruling\n1|1|{answer}|reject")
    swap = {"name": first, "other": seating()["1"]["2"][0], "round": 1}
    assert "stays with table 1, and stops counting" in host.post("change/swap", data=swap).text


def test_a_vote_follows_its_pad_to_another_table_and_totals_stay(host):
    first, _ = play(host)
    answer = next(a["answer"] for a in score("cup")["answers"] if a["bonus"])
    write_csv("cup/rulings.csv", f"round|table|answer|ruling|for|against\n1|1|{answer}|vote|0|3")
    other = seating()["1"]["2"][0]
    assert host.save(other, "", 1, "12").status_code == 200
    assert host.post("pad", data={"round": 1, "player": first, "other": other}).status_code == 200
    result = score("cup")
    moved = [(a["player"], a["status"]) for a in result["answers"] if a["answer"] == answer]
    assert moved == [(other, "rejected")] and "finds no answer" not in str(result["warnings"])
    host.post("pad", data={"round": 1, "player": other})
    assert score("cup")["games"][1]["own_count"] == {other: 12}
