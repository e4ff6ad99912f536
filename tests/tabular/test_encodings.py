"""Text files as people save them."""

import csv
from pathlib import Path

import pytest
from organiser import HEADING, run, score, typed

NAMES = {
    "utf-8": ["Иван", "José", "Łukasz"],
    "utf-8-sig": ["Иван", "José", "Łukasz"],
    "utf-16": ["Иван", "José", "Łukasz"],
    "utf-16-le": ["Ann", "José", "Łukasz"],
    "cp1252": ["Zoë", "José", "Œnone"],
}


def saved(encoding, delimiter, names):
    rows = [HEADING, *(["1", name, "LE", "1", f"l'eau {at}"] for at, name in enumerate(names))]
    Path("r.csv").write_bytes(
        "".join(delimiter.join(row) + "\r\n" for row in rows).encode(encoding)
    )
    return "r.csv"


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", NAMES)
def test_every_letter_survives(encoding, delimiter):
    assert typed(score(saved(encoding, delimiter, NAMES[encoding]))) == {
        ("1", name, "LE", 1): f"l'eau {at}" for at, name in enumerate(NAMES[encoding])
    }


@pytest.mark.parametrize("encoding", NAMES)
def test_a_roster_of_one_column(encoding):
    names = [*NAMES[encoding], "Mary Ann O'Neil", "Jean-Luc d'Arc"]
    Path("names.csv").write_bytes("\n".join(["name", *names]).encode(encoding))
    run("new", "cup", "--players", "names.csv")
    rows = csv.reader(Path("cup/players.csv").read_text("utf-8-sig").splitlines())
    assert [row[0] for row in rows][1:] == names


def test_an_assumed_encoding_is_named():
    assert "Windows-1252" in run("score", saved("cp1250", ",", ["Łukasz"]), "--format=csv").stderr
    for name in ("Łukasz", "Luke"):
        assert "Unicode" not in run("score", saved("utf-8", ",", [name]), "--format=csv").stderr
