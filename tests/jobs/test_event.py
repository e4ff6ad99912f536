from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from organiser import (
    edit,
    fill,
    first_seat_wins,
    refused,
    run,
    score,
    seating,
    snapshot,
    start_event,
    warned,
    write_list,
)
from pdf_reading import read_pages


def test_three_rounds_and_a_final_with_a_late_arrival_and_a_leaver():
    start_event(27)
    Path("cup/rulings.csv").write_text("answer,ruling\nZebra,reject\n")
    fill("cup/round1.xlsx", first_seat_wins)
    kept = {name: Path("cup", name).read_bytes() for name in ("round1.xlsx", "rulings.csv")}
    first = seating()["1"]
    assert "already has answers" in refused("seat", "--round", 1, "--event", "cup")

    edit("cup/players.csv", "Guest 26,", "Latecomer,")
    assert "print-pads --changed" in run("seat", "--round", 2, "--event", "cup").stderr
    run("print-pads", "--event", "cup")
    assert "Latecomer" in "".join(
        page.text for page in read_pages(Path("cup/seating-chart.pdf").read_bytes())
    )
    pairs = Counter(
        pair
        for tables in seating().values()
        for table in tables.values()
        for pair in combinations(sorted(table), 2)
    )
    assert (seating()["1"], max(pairs.values())) == (first, 1)

    fill("cup/round2.xlsx", first_seat_wins)
    fill("cup/round3.xlsx", first_seat_wins, tables=[f"Table {n}" for n in range(1, 7)])
    assert "Round 3 is still missing table 7" in warned(score("--event", "cup"))
    assert "--force" in refused("seat", "--round", 4, "--final", "--event", "cup")
    fill("cup/round3.xlsx", first_seat_wins)
    before = score("--event", "cup")
    run("seat", "--round", 4, "--final", "--event", "cup")
    run("print-pads", "--event", "cup", "--round", 4)
    fill("cup/round4.xlsx", lambda player, seat, *rest: first_seat_wins(player, 3 - seat, *rest))

    after, finalists = score("--event", "cup"), seating()["4"]["1"]
    assert set(finalists) == {row["player"] for row in before["standings"][:4]}
    assert [(row["rank"], row["player"]) for row in after["standings"][:4]] == list(
        enumerate(finalists[::-1], 1)
    )
    assert after["standings"][4:] == [
        row | {"rank": max(5, row["rank"])} for row in before["standings"][4:]
    ]
    assert Counter(row["games"] for row in after["standings"]) == {3: 22, 4: 4, 2: 1, 1: 1}
    assert [found["round"] for found in after["rounds"]] == ["1", "2", "3", "4"]
    cards = [card for game in after["games"] if game["table"] == "1" for card in game["cards"]]
    assert len(set(cards)) == len(cards) == 24
    assert kept == {name: Path("cup", name).read_bytes() for name in kept}
    assert "# House rules" in Path("cup/event.yaml").read_text("utf-8")


def test_inside_the_folder_no_arguments_are_needed(monkeypatch):
    start_event()
    monkeypatch.chdir("cup")
    assert "no answers yet" in refused("score")
    fill("round1.xlsx", first_seat_wins)
    assert "Next: play round 2" in run("score").stderr
    assert Path("results/index.html").exists()


def test_a_folder_in_use_is_refused():
    start_event()
    before = snapshot()
    assert "already in use" in refused("new", "cup", "--players", "names.csv")
    assert snapshot() == before


def test_editing_the_deck_changes_no_round():
    run("deck", "new", "deck.yaml")
    start_event(4, "--deck", "deck.yaml", "--cards", 1)
    pads = Path("cup/pads.pdf").read_bytes()
    Path("deck.yaml").write_text("cards: [{category: Other, clue: Else}]")
    run("print-pads", "--event", "cup")
    assert Path("cup/pads.pdf").read_bytes() == pads
    assert "no card is played twice" in refused(
        "new", "big", "--players", "names.csv", "--deck", "deck.yaml"
    )


def test_an_absent_player_is_left_out_once_their_seat_is_deleted():
    start_event()
    absent = seating()["1"]["1"][0]
    fill(
        "cup/round1.xlsx",
        lambda player, *rest: None if player == absent else first_seat_wins(player, *rest),
    )
    assert "provisional" in refused("seat", "--round", 2, "--by-standings", "--event", "cup")
    edit("cup/seating.csv", f"1,1,{absent}\n", "")
    result = score("--event", "cup")
    assert (len(result["standings"]), result["warnings"]) == (7, [])


def test_seating_by_standings():
    start_event()
    fill("cup/round1.xlsx", first_seat_wins)
    run("seat", "--round", 2, "--by-standings", "--event", "cup")
    assert set(seating()["2"]["1"]) == {
        row["player"] for row in score("--event", "cup")["standings"][:4]
    }


def test_sheets_are_checked_against_roster_and_seating():
    start_event()
    one, two = seating()["1"].values()
    write_list(
        f"{one[0]} | GO | 1 | Gum\n{two[0]} | GO | 1 | Gin\nGust 3 | GO | 1 | Goat",
        "cup/round1.csv",
    )
    Path("cup/round1.xlsx").unlink()
    text = warned(score("cup/round1.csv"))
    for words in (
        'Did you mean "Guest 3"?',
        "has them at table 2",
        "missing table 2",
        "GO: this card is not in the event",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("tie_breaks", "order"),
    [
        ("wins, points", "Cy 1, Ana 2, Di 3, Ben 4"),
        ("wins", "Ana 1, Cy 1, Ben 3, Di 3"),
        ("points per slot", "Ana 1, Cy 2, Ben 3, Di 4"),
        ("opponents' strength", "Ben 1, Di 1, Ana 3, Cy 3"),
        ("head-to-head", "Ana 1, Cy 1, Ben 3, Di 3"),
    ],
)
def test_tie_breaks(tie_breaks, order):
    start_event(4, "--table-size", 2)
    edit("cup/event.yaml", "[wins, points]", f"[{tie_breaks}]")
    Path("cup/round1.xlsx").unlink()
    rows = [f"Ana | GO | {n} | {w}" for n, w in ((1, "Gum"), (2, "Oil"))] + ["Ben | GO | 1 | Gin"]
    rows += [
        f"{p}@2 | BEACH | {n} | {'BEACH'[n - 1]}{p}1"
        for p, most in (("Cy", 3), ("Di", 2))
        for n in range(1, most + 1)
    ]
    write_list("\n".join(rows), "cup/round1.csv")
    edit("cup/players.csv", "Guest", "Absent")
    standings = score("--event", "cup")["standings"]
    assert ", ".join(f"{row['player']} {row['rank']}" for row in standings) == order


def test_a_file_for_each_card():
    for number, card in enumerate(["GO", "GAS", "GUM"], 1):
        write_list(f"Ana | {card} | 1 | Gin\nBen | {card} | 1 | -", f"round{number}.csv")
    assert "carries totals across rounds" in warned(score("round*.csv", "--target", 2))
    result = score("round*.csv", "--target", 2, "--carry")
    assert [(g["round"], g["winners"], g["totals"]) for g in result["games"]] == [
        ("2", ["Ana"], {"Ana": 2, "Ben": 0})
    ]
