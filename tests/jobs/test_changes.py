"""Changes on the day."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest
import yaml
from openpyxl.comments import Comment
from organiser import (
    DATA,
    edit,
    fill,
    first_seat_wins,
    refused,
    run,
    score,
    seating,
    snapshot,
    start_event,
    totals,
    typed,
    warned,
    write_csv,
)
from pdf_reading import read_pages


def cup(*args, **options):
    return run(*args, "--event", "cup", **options)


def cannot(*args):
    before = snapshot()
    message = refused(*args, "--event", "cup")
    assert snapshot() == before
    return message


def seats(label="1"):
    return {player: table for table, players in seating()[label].items() for player in players}


def printed():
    pages = json.loads(Path("cup/pads.json").read_text())["pages"]
    return {(page["round"], page["player"]) for page in pages}


def text_of(pdf):
    return " ".join(page.text for page in read_pages(Path(pdf).read_bytes()))


@pytest.mark.parametrize(
    ("players", "gone", "moves"), [(14, 2, 1), (8, 1, 0), (5, 2, 1), (16, 2, 1)]
)
def test_no_shows_move_the_fewest_and_reprint_only_theirs(players, gone, moves):
    start_event(players, "--table-size", 3 if players == 5 else 4, "--cards", 1)
    before = {label: seats(label) for label in "123"}
    for player in seating()["1"]["1"][:gone]:
        cup("player", "drop", player)
    moved = {(r, p) for r in "123" for p, table in seats(r).items() if before[r][p] != table}
    assert sum(label == "1" for label, _ in moved) == moves
    done = cup("print-pads", "--changed")
    assert printed() == moved or (not moved and "nothing to print" in done.stderr)
    assert "nothing to print" in cup("print-pads", "--changed").stderr


def test_a_late_arrival_joins_a_workbook_that_has_typing():
    start_event(7, "--cards", 2)
    fill("cup/round1.xlsx", first_seat_wins, tables=["Table 1"])
    workbook = openpyxl.load_workbook("cup/round1.xlsx")
    workbook["Table 1"]["B5"].comment = Comment("Smudged", "Me")
    workbook.save("cup/round1.xlsx")
    before = typed(score("cup"))
    assert "Noor sits at table 2" in cup("player", "add", "Noor", "--round", 1).stdout
    assert openpyxl.load_workbook("cup/round1.xlsx")["Table 1"]["B5"].comment.text == "Smudged"
    fill("cup/round1.xlsx", first_seat_wins, tables=["Table 2"])
    result = score("cup")
    assert before.items() < typed(result).items()
    assert ("Noor" in result["games"][1]["totals"], result["warnings"]) == (True, [])


def test_a_change_against_typed_answers_is_refused_with_the_cells():
    start_event()
    fill("cup/round1.xlsx", first_seat_wins, tables=["Table 1"])
    one, other = (players[0] for players in seating()["1"].values())
    assert 'tab "Table 1", B5' in cannot("player", "drop", one, "--round", 1)
    assert "has answers at table 1" in cannot("player", "swap", one, other, "--round", 1)
    assert "has answers to" in cannot("spare", "--round", 1, "--replace", 1)


def test_later_seating_goes_by_who_really_met():
    start_event(16, "--cards", 1)
    (one, *_), (other, *_) = list(seating()["1"].values())[:2]
    workbook = openpyxl.load_workbook("cup/round1.xlsx")
    for cell in (cell for sheet in workbook for row in sheet.rows for cell in row):
        if cell.value in (one, other):
            cell.value = other if cell.value == one else one
    workbook.save("cup/round1.xlsx")
    fill("cup/round1.xlsx", first_seat_wins)
    assert "0 rematches" in cup("seat", "--round", 2).stdout
    tables = [g["totals"] for g in score("cup")["games"]] + [
        t for r in "23" for t in seating()[r].values()
    ]
    assert max(Counter(p for t in tables for p in combinations(sorted(t), 2)).values()) == 1
    cup("player", "swap", one, other, "--round", 1)
    assert score("cup")["warnings"] == []


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_old_name_still_means_that_player(by_hand):
    start_event(4)
    fill("cup/round1.xlsx", first_seat_wins)
    answer = next(a for a in score("cup")["answers"] if a["player"] == "Guest 0")["answer"]
    write_csv("cup/rulings.csv", f"player | answer | ruling\nGuest 0 | {answer} | reject")
    before = totals(score("cup"))
    if by_hand:
        edit("cup/players.csv", "Guest 0", "Luis Gomez")
        assert 'player rename "Guest 0" "Luis Gomez"' in warned(score("cup"))
    cup("player", "rename", "Guest 0", "Luis Gomez")
    result = score("cup")
    assert (totals(result), result["warnings"]) == (
        {"Luis Gomez": before.pop("Guest 0"), **before},
        [],
    )
    assert "Luis Gomez has" in cup("explain", "--player", "luis").stdout
    assert "Guest 2 or Guest 3" in cannot("explain", "--player", "Guest")
    assert "never merged" in cannot("player", "rename", "Luis", "guest 1")


@pytest.mark.parametrize(
    "roster",
    [
        "Ana\nBen\nCy",
        "First name;Surname;Phone\nAna;Diaz;1\nBen;Oke;2\nCy;Li;3",
        "Team\nAna\nBen\nCy",
    ],
)
def test_a_roster_is_changed_in_its_own_shape(roster):
    Path("cup").mkdir()
    Path("cup/players.csv").write_text(roster)
    run("new", "cup", "--players", "cup/players.csv")
    cup("player", "add", "Di Marsh")
    cup("player", "rename", "Ana", "Anna Dias")
    cup("player", "drop", "Ben", "--round", 2, "--only")
    assert sorted(name.split()[0] for name in seats("2")) == ["Anna", "Cy", "Di"]
    assert json.loads(cup("status", "--format=json").stdout)["warnings"] == []
    assert "Phone" not in roster or "Anna;Dias;1" in Path("cup/players.csv").read_text("utf-8")


@pytest.mark.parametrize("typing", [False, True])
def test_a_spare_has_a_slip_and_a_block(typing):
    start_event()
    if typing:
        fill("cup/round1.xlsx", first_seat_wins, tables=["Table 1"])
    card = re.search(
        "plays (.+) in round", cup("spare", "--round", 1, "--table", 2, "--replace", 2).stdout
    )[1]
    assert all(word in text_of("cup/spare-card.pdf") for word in (card, *seating()["1"]["2"]))
    fill("cup/round1.xlsx", first_seat_wins)
    result = score("cup")
    one, two = (game["cards"] for game in result["games"])
    assert (two, result["warnings"]) == ([one[0], card, *one[2:]], [])
    assert card not in cup("spare", "--round", 2).stdout


def hand_in(points, path="cup/round1.xlsx"):
    workbook = openpyxl.load_workbook(path)
    for row in workbook["Totals"].iter_rows(min_row=2):
        row[3].value = points.get(row[2].value)
    workbook.save(path)


def test_totals_mix_with_typed_tables():
    start_event()
    one, two = seating()["1"].values()
    fill("cup/round1.xlsx", first_seat_wins, tables=["Table 1"])
    hand_in({one[1]: 99, **dict(zip(two, (20, 26, 12), strict=False))})
    result = score("cup")
    assert [g["winners"] for g in result["games"]] == [one[:1], []]
    assert f"own count differs: {one[1]} 99" in warned(result)
    assert f"no total for {two[3]}" in warned(result) and result["games"][1]["provisional"]
    cup("round", "close", 1)
    assert [g["winners"] for g in score("cup")["games"]] == [one[:1], two[1:2]]
    cup("score", "--marked-pads", "--certificates")
    for name in ("winners.csv", "standings.csv"):
        assert "never input" in refused("score", f"cup/results/{name}")


def test_totals_alone_follow_the_house_rules():
    write_csv(
        "r.csv", "table | player | points\n1 | Ana | 24\n | Ben | -1\n2 | Cy | 25\n2 | Di | 25"
    )
    assert [game["winners"] for game in score("r.csv")["games"]] == [[], ["Cy", "Di"]]
    assert "Ana leads with 24 (unfinished, provisional)" in run("score", "r.csv").stdout
    assert 'C2: "lots" is not a total' in refused(
        "score", write_csv("x.csv", "table | name | score\n1 | Ana | lots")
    )


def classroom():
    rows = "name | team | display\nAna Okafor | Red | Ana\nBen Weiss | Red | Sam"
    rows += "\nCy Tanaka | Blue | Sam"
    run("new", "cup", "--players", write_csv("class.csv", rows), "--rounds", 1)
    cup("print-pads")


def test_teams_adjustments_and_shown_names_in_every_export():
    classroom()
    fill(
        "cup/round1.xlsx",
        lambda p, seat, card, slot, letter: (
            f"{letter}{slot}" if slot == 0 else first_seat_wins(p, seat, card, slot, letter)
        ),
    )
    before = score("cup")
    cup("adjust", "ben", "--points", 40, "--why", "=Tidied up")
    result = score("cup")
    assert (totals(result)["Ben Weiss"], result["games"]) == (
        totals(before)["Ben Weiss"] + 40,
        before["games"],
    )
    red = (totals(result)["Ana Okafor"] + totals(result)["Ben Weiss"]) / 2
    assert result["teams"][0] == {
        "rank": 1,
        "team": "Red",
        "wins": 1.0,
        "points": red,
        "players": 2,
    }
    said = cup("score").stdout
    wall = [text_of("cup/results/standings.pdf"), Path("cup/results/index.html").read_text("utf-8")]
    for text in (said, *wall, Path("cup/results/standings.csv").read_text("utf-8")):
        assert "Tidied up" in text and "Blue" in text
    for text in (*wall, text_of("cup/seating-chart.pdf")):
        assert "Sam (2)" in text and not re.search("Okafor|Weiss|Tanaka", text)
    assert {"Teams", "Adjustments"} <= set(
        openpyxl.load_workbook("cup/results/results.xlsx").sheetnames
    )


def test_a_leaver_who_would_have_made_the_final_is_named():
    start_event(8, "--rounds", 1)
    fill("cup/round1.xlsx", first_seat_wins)
    best = score("cup")["standings"][0]["player"]
    cup("player", "drop", best)
    assert f"{best} would have played in it" in cup("seat", "--final").stderr
    assert best not in seats("2")


def test_undo_goes_back_step_by_step_and_never_loses_an_edit():
    start_event()
    kept = {
        name: Path("cup", name).read_bytes()
        for name in ("players.csv", "seating.csv", "event.yaml")
    }
    for change in (
        "player add Noor",
        "spare --round 1",
        "seat --round 4",
        "adjust Noor --points 1 --why x",
    ):
        cup(*change.split())
    edit("cup/adjustments.csv", ",x", ",y")
    assert "edited since" in cannot("undo")
    edit("cup/adjustments.csv", ",y", ",x")
    for _ in range(4):
        cup("undo")
    assert "no change to take back" in cannot("undo")
    assert kept == {name: Path("cup", name).read_bytes() for name in kept}
    assert (
        len(re.findall(r"(?m)^\d{4}-\d\d-\d\d \d\d:", Path("cup/log.csv").read_text("utf-8"))) == 8
    )


@pytest.mark.parametrize("sign", ["~$round2.xlsx", ".~lock.seating.csv#"])
def test_a_file_that_is_open_in_a_spreadsheet(sign):
    start_event()
    Path("cup", sign).touch()
    assert "open in a spreadsheet" in cannot("player", "add", "Noor")


def test_a_change_that_is_cut_off_is_finished_by_the_next_command():
    start_event()
    die = (
        "import os, scatterkit.cli.main as cli; real = os.replace\n"
        "os.replace = lambda a, b: os._exit(9) if 'seating' in str(b) else real(a, b); cli.run()"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", die, "player", "add", "Noor", "--event=cup"]
        ).returncode
        == 9
    )
    assert "Noor" not in seats()
    assert json.loads(cup("status", "--format=json").stdout)["unseated"] == []
    assert "Noor" in seats()


def test_status_names_the_next_command():
    def next_step():
        return json.loads(cup("status", "--format=json").stdout)["next"]

    run(
        "new",
        "cup",
        "--players",
        write_csv("names.csv", "Ana\nBen\nCy\nDi"),
        "--table-size",
        2,
        "--rounds",
        1,
    )
    assert next_step() == "scatterkit print-pads --event cup"
    cup("print-pads")
    cup("player", "rename", "Ana", "Anna")
    assert "--changed" in next_step()
    fill("cup/round1.xlsx", first_seat_wins, tables=["Table 1"])
    assert "Table 2: missing" in cup("status").stdout and "type the pads" in next_step()
    fill("cup/round1.xlsx", first_seat_wins)
    assert "seat --final" in next_step()


def test_one_page_a_player_and_the_seeds_own_cards():
    start_event(16)
    assert len(read_pages(Path("cup/pads.pdf").read_bytes())) == 48
    run("new", "ten", "--players", "names.csv", "--seed", 1, "--cards", 10)
    six, ten = (yaml.safe_load(Path(f, "event.yaml").read_text("utf-8")) for f in ("cup", "ten"))
    assert all(six[f"round {n}"] == ten[f"round {n}"][:6] for n in (1, 2, 3))
    assert ten["round 1"][6]["category"] in text_of("cup/spares.pdf")
    cup("print-pads", "--round", 2)
    assert {label for label, _ in printed()} == {"2"}
    assert six["round 1"][0]["category"] in text_of("cup/host-sheet.pdf")


def test_an_event_of_format_1_needs_no_manual_step():
    shutil.copytree(DATA / "format-1/event", "cup")
    Path("cup/pads.pdf").touch()
    before = score("cup")
    cup("player", "add", "Noor", "--round", 1)
    cup("print-pads", "--changed")
    assert printed() == {("1", "Noor")}
    cup("undo")
    assert score("cup") == before


def test_a_season():
    classroom()
    edit("cup/event.yaml", "# target: 25", "target: 20")
    hand_in({"Ana Okafor": 21, "Ben Weiss": 9, "Cy Tanaka": 5})
    for week, points in (
        (2, {"Ann Okafor": 3, "Ben Weiss": 22}),
        (3, {"Ann Okafor": 4, "Ben Weiss": 23, "Cy Tanaka": 6}),
    ):
        run("new", f"week{week}", "--after", "cup" if week == 2 else "week2")
        run(
            "player",
            *(["rename", "Ana", "Ann Okafor"] if week == 2 else ["rename", "Cy", "CY Tanaka"]),
            "--event",
            f"week{week}",
        )
        if week == 2:
            run("player", "drop", "Cy", "--event", "week2")
        run("print-pads", "--event", f"week{week}")
        hand_in(
            {name.replace("Cy", "CY"): total for name, total in points.items()},
            f"week{week}/round1.xlsx",
        )
    plans = [
        yaml.safe_load(Path(f, "event.yaml").read_text("utf-8")) for f in ("cup", "week2", "week3")
    ]
    assert len({card["category"] for plan in plans for card in plan["round 1"]}) == 18
    assert plans[2]["rules"]["target"] == 20
    result = json.loads(
        run("season", "cup", "week?", "--best", 2, "--format=json", "--out", "s").stdout
    )
    assert [(r["player"], r["wins"], r["points"]) for r in result["standings"]] == [
        ("Ben Weiss", 2, 45), ("Ann Okafor", 1, 25), ("CY Tanaka", 0, 11),
    ]  # fmt: skip
    assert "Okafor" not in Path("s/index.html").read_text("utf-8") + text_of("s/standings.pdf")
    run("season", "cup", "week2", "week3", "--certificates")
    assert "THIRD PLACE" in text_of("season-results/certificates.pdf")


def test_likely_slips_in_a_change_are_pointed_out():
    write_csv("names.csv", [["name", "display"], ["Zoë Müller", "Zoë"], ["Zoë Li", "Zoë"]])
    assert "Zoë (2)" in run("new", "cup", "--players=names.csv").stderr
    assert "Zoë Müller is also playing" in cup("player", "add", "Zoe Muller").stderr
    assert "still shows" in cup("player", "rename", "Li", "Chloe Li").output
    cup("player", "rename", "Chloe", "Cleo Li", "--display=Cleo")
    assert ",Cleo," in Path("cup/players.csv").read_text("utf-8")
    assert "twice" not in cup("adjust", "Cleo", "--points=2", "--why=Hat").stderr
    assert "twice" in cup("adjust", "Cleo", "--points=2", "--why=Hat").stderr
    edit("cup/players.csv", "Zoë Müller", "Zo? M?ller")
    assert "lost some letters" in cup("status").stderr


def test_an_adjustment_for_nobody_is_not_listed_as_counted():
    start_event()
    fill("cup/round1.xlsx", first_seat_wins)
    write_csv("cup/adjustments.csv", [["player", "points", "why"], ["Nobody", 2, "Hat"]])
    result = score("cup")
    assert not result.get("adjustments")
    assert "not on the roster" in result["warnings"][0]


def test_no_break_spaces_pasted_into_the_plan():
    start_event()
    fill("cup/round1.xlsx", first_seat_wins)
    before, plan = score("cup"), Path("cup/event.yaml")
    pasted = plan.read_text("utf-8").replace("\n  ", "\n\xa0\xa0").replace("size: ", "size:\xa0")
    plan.write_text(pasted, "utf-8")
    assert score("cup") == before
