"""Which of , ; tab and | divides a text file's cells."""

import csv
import io
from pathlib import Path

import pytest
from organiser import refused

from scatterkit.base.problems import Findings
from scatterkit.event.people import read_roster
from scatterkit.tabular.formats.delimited import read_delimited

# A slash stands for the delimiter.
TABLES = {
    "only a heading": ["player/club"],
    "titles above the heading": ["Quiz, round 1; hall | 2", "May 3, 2026", "", "a/b", "Ana/Reds"],
    "a title padded by Excel": ["Spring Open, round 3//", "//", "player/club/team", "Ana//"],
    "surnames first": ["name/club", "Okoro, Ada/Reds", "Lind, Bo/Blues"],
    "surnames first, and no heading": ["Okoro, Ada/Reds", "Lind, Bo/Blues"],
    "a comma in every line": ["Surname, First/Club", "Okoro, Ada/", "Lind, Bo/"],
    "decimal commas": ["Ana/1,5/2,25", "Ben/2,5/0,75"],
    "ragged rows": ["player/club/team", "Ana", "Ben/Reds", "Cy"],
    "ragged rows under a title": ["Quiz", "player/club", "Ana", "Ben"],
    "answers with commas": ["player/answer", "Ana/Earth, Wind, Fire", "Ben/Eat, Pray, Love"],
    "answers with semicolons": ["player/answer", "Ana/a; b; c; d", "Ben/e; f; g; h"],
    "bars in the headings": ["Name/GO | 1/GO | 2", "Ana/Gum/Oil"],
    "bars in every row": ["player/earlier names", "Ana/A|B|C", "Ben/D|E|F"],
    "a cell of many lines": ["player/note", "Ana/a;b,c\nd;e,f\ng;h,i\nj;k,l"],
    "quotes in a cell": ["player/answer", 'Ana/"Weird Al", Yankovic; "Al"'],
}


def rows_of(text):
    return read_delimited("list.csv", text.encode(), Findings()).rows


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("table", TABLES)
def test_a_table_reads_the_same_with_any_delimiter(table, delimiter, quoting):
    rows = [line.split("/") if line else [] for line in TABLES[table]]
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows(rows)
    assert rows_of(saved.getvalue()) == rows


@pytest.mark.parametrize("between", [", ", "; ", " | "])
def test_typed_with_spaces(between):
    rows = [["player", "club"], ["Ana"], ["Ben", "Reds"], ["Cy"]]
    assert rows_of("\n".join(map(between.join, rows)) + "\n") == rows


def test_quoted_punctuation_does_not_divide_one_column():
    assert rows_of('name\n"Okoro, Ada"\n"Ben; Jr"\n') == [["name"], ["Okoro, Ada"], ["Ben; Jr"]]


@pytest.mark.parametrize("name", ["Ben, Jr", "Ben; Jr", "AC|DC"])
def test_bare_punctuation_in_one_column_never_cuts_a_name_short(name):
    Path("list.csv").write_text(f"name\nAna\n{name}\nCy\n")
    assert "B3: This line has more cells" in refused("new", "cup", "--players", "list.csv")


def test_a_few_commas_in_a_pasted_list():
    names = read_roster(Path("list.txt"), Findings(), b"Ana Diaz\nOkoro, Ada\nCy Marsh\n").values()
    assert [player.name for player in names] == ["Ana Diaz", "Ada Okoro", "Cy Marsh"]
