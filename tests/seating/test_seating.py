from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations

import pytest

from scatterkit.base.chance import Chance, shuffled
from scatterkit.seating import Round, club_meetings, rematches, seat, table_sizes
from scatterkit.seating.fields import field_rounds
from scatterkit.seating.rotation import rotated_designs


def roster(count: int, prefix: str = "P") -> list[str]:
    return [f"{prefix}{number}" for number in range(count)]


def families(players: Sequence[str], size: int) -> dict[str, str]:
    return {player: f"F{i // size}" for i, player in enumerate(players)}


def short_table_spread(rounds: Sequence[Round], players: Sequence[str]) -> int:
    counts = Counter(
        player
        for tables in rounds
        for table in tables
        if len(table) < len(tables[0])
        for player in table
    )
    return max(counts[p] for p in players) - min(counts[p] for p in players)


def assert_all_seated(rounds: Sequence[Round], players: Sequence[str], table_size: int) -> None:
    for tables in rounds:
        assert [len(table) for table in tables] == table_sizes(len(players), table_size)
        assert sorted(player for table in tables for player in table) == sorted(players)


def seat_case(case: str, seed: int = 1) -> list[Round]:
    """Seat players/table size/rounds, checking what must hold for every event."""
    count, table_size, rounds = map(int, case.split("/"))
    seating = seat(roster(count), table_size, rounds, seed)
    assert len(seating) == rounds
    assert_all_seated(seating, roster(count), table_size)
    assert short_table_spread(seating, roster(count)) <= 1
    return seating


def test_shuffles_are_pinned() -> None:
    assert "".join(shuffled("abcdefgh", 1)) == "acdghefb"
    assert "".join(shuffled("abcdefgh", "cards")) == "gfdacebh"
    assert shuffled([], 1) == []


def test_every_order_is_about_as_likely() -> None:
    counts = Counter(tuple(shuffled("abc", seed)) for seed in range(1200))
    assert all(150 < counts[order] < 250 for order in permutations("abc"))


@pytest.mark.parametrize(
    ("players", "table_size", "sizes"),
    [(0, 4, []), (2, 4, [2]), (8, 4, [4, 4]), (9, 4, [3, 3, 3]), (13, 4, [4, 3, 3, 3])],
)
def test_table_sizes(players: int, table_size: int, sizes: list[int]) -> None:
    assert table_sizes(players, table_size) == sizes


def test_counting_meetings() -> None:
    rounds = [[["a", "b"], ["c", "d"]], [["b", "a"], ["c", "d"]], [["a", "b", "c"], ["d"]]]
    assert rematches(rounds) == 3
    assert club_meetings(rounds, {"a": "X", "b": "X", "c": "", "d": ""}) == 3
    assert club_meetings(rounds, {}) == 0


@pytest.mark.parametrize(
    "case",
    [
        *["16/4/5", "32/4/8", "24/4/6", "30/5/4", "60/6/5", "200/4/6"],
        *["20/4/5", "25/5/6", "28/4/7", "36/4/8", "40/4/9", "35/5/5", "49/7/8", "64/8/9"],
        *["15/4/5", "23/4/6", "27/4/6", "31/4/8", "29/5/4", "58/6/5", "27/3/10", "9/2/9"],
        *["22/4/6", "26/4/7", "30/4/8", "33/4/9", "27/4/3", "1001/4/3"],
    ],
)
def test_nobody_meets_twice(case: str) -> None:
    assert rematches(seat_case(case)) == 0


def test_the_seed_only_renames_the_players() -> None:
    """This is why one seed can stand for all in the other tests."""
    one, other = seat_case("23/4/6", seed=1), seat_case("23/4/6", seed=2)
    assert one != other
    flat = ([p for tables in seating for t in tables for p in t] for seating in (one, other))
    assert len(set(zip(*flat, strict=True))) == 23


def test_a_seating_is_pinned() -> None:
    """Fails if results vary with the machine, the hash order or the order of the roster."""
    players = list("abcdefghijk")
    for order in players, players[::-1]:
        seating = seat(order, 4, 3, 7, clubs=families(players, 2))
        assert [" ".join(map("".join, tables)) for tables in seating] == [
            "kecj ahfd gib",
            "ibkd fgca jhe",
            "hicb egdj fka",
        ]


@pytest.mark.parametrize(("case", "fewest"), [("8/4/5", 32), ("12/4/6", 42), ("16/4/6", 24)])
def test_unavoidable_rematches_are_few_and_spread(case: str, fewest: int) -> None:
    seating = seat_case(case)
    pairs = Counter(p for tables in seating for t in tables for p in combinations(sorted(t), 2))
    assert rematches(seating) == fewest  # every pair has met, so there can be no fewer
    assert max(pairs.values()) <= 3


@pytest.mark.parametrize("case", ["1/4/2", "2/4/3", "4/4/3", "5/4/3", "3/2/4", "3/1/2", "9/4/0"])
def test_tiny_events(case: str) -> None:
    seat_case(case)


def test_fairness_gives_way_a_little_to_avoid_every_rematch() -> None:
    # Any seating of these without a rematch gives someone two short tables more than another.
    seating = seat(roster(14), 4, 3, 1)
    assert (rematches(seating), short_table_spread(seating, roster(14))) == (0, 2)


def test_no_players() -> None:
    assert seat([], 4, 2, 1) == [[], []]


@pytest.mark.parametrize(
    ("players", "table_size", "rounds"), [("aba", 4, 1), ("abc", 0, 1), ("abc", 4, -1)]
)
def test_nonsense_is_refused(players: str, table_size: int, rounds: int) -> None:
    with pytest.raises(ValueError):
        seat(list(players), table_size, rounds, 1)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("count", "rounds"), [(24, 3), (27, 3), (16, 4), (32, 8)])
def test_families_are_kept_apart(count: int, rounds: int, seed: int) -> None:
    clubs = families(roster(count), 4)
    seating = seat(roster(count), 4, rounds, seed, clubs=clubs)
    assert_all_seated(seating, roster(count), 4)
    assert (rematches(seating), club_meetings(seating, clubs)) == (0, 0)


def test_large_clubs_are_spread_over_the_tables() -> None:
    clubs = families(roster(24), 12)
    seating = seat(roster(24), 4, 3, 1, clubs=clubs)
    assert (rematches(seating), club_meetings(seating, clubs)) == (0, 3 * 6 * 2)


def test_rematches_come_before_clubs() -> None:
    assert rematches(seat(roster(16), 4, 5, 1, clubs=families(roster(16), 4))) == 0


@pytest.mark.parametrize(
    ("case", "played", "leavers", "arrivals"),
    [
        ("27/4/3", 1, 1, 1),
        ("27/4/4", 2, 0, 2),
        ("27/4/6", 2, 3, 0),
        ("32/4/8", 2, 1, 0),
        ("31/4/8", 3, 0, 1),
        ("24/4/6", 2, 1, 1),
    ],
)
def test_reseating_remembers_who_met(case: str, played: int, leavers: int, arrivals: int) -> None:
    count, table_size, rounds = map(int, case.split("/"))
    earlier = [[sorted(table) for table in tables] for tables in seat_case(case)[:played]]
    players = roster(count)[leavers:] + roster(arrivals, "Late")
    later = seat(players, table_size, rounds - played, 1, earlier=earlier)
    assert_all_seated(later, players, table_size)
    assert rematches(earlier + later) == 0
    assert short_table_spread(earlier + later, players) <= 1


def test_short_tables_go_round_when_seated_a_round_at_a_time() -> None:
    seating: list[Round] = []
    for _ in range(4):
        seating += seat(roster(25), 4, 1, 1, earlier=seating)
        assert short_table_spread(seating, roster(25)) <= 1


def test_any_history_gives_a_full_seating() -> None:
    chance = Chance("histories")
    for seed in range(12):
        seating: list[Round] = []
        for _ in range(3):
            players = chance.shuffled(roster(12))[: chance.below(13)]
            table_size = 2 + chance.below(4)
            seating += seat(
                players, table_size, 1, seed, earlier=seating, clubs=families(roster(6), 3)
            )
            assert_all_seated(seating[-1:], players, table_size)


@pytest.mark.parametrize(
    ("tables", "size", "rounds"),
    [(2, 2, 3), (7, 4, 7), (8, 4, 9), (9, 3, 13), (16, 4, 21), (25, 5, 31), (27, 4, 27), (6, 4, 1)],
)
def test_field_designs(tables: int, size: int, rounds: int) -> None:
    design = [[list(map(str, table)) for table in each] for each in field_rounds(tables, size)]
    assert_all_seated(design, roster(tables * size, ""), size)
    assert (len(design), rematches(design)) == (rounds, 0)


@pytest.mark.parametrize(("tables", "size", "rounds"), [(5, 3, 7), (6, 4, 7), (6, 5, 6)])
def test_rotated_designs(tables: int, size: int, rounds: int) -> None:
    found = next(rotated_designs(tables, size, rounds))
    design = [[list(map(str, table)) for table in each] for each in found]
    assert_all_seated(design, roster(tables * size, ""), size)
    assert len(design) >= rounds
    assert rematches(design) == 0
