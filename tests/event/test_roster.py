"""Lists of players as they are pasted and exported."""

import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from organiser import DATA, refused, run, write_xlsx

from scatterkit.base.problems import Findings, InputError
from scatterkit.event.people import people_in, read_roster

FOUR = ["Ada Okoro", "Bo Lind", "Cy Marsh", "Dee Vega"]
LISTS = sorted(path.name for path in (DATA / "rosters").iterdir())
BOX = Path("The pasted names")


def pasted(text, findings=None):
    return list(read_roster(BOX, findings or Findings(), text.encode()))


def said_of(text):
    pasted(text, findings := Findings())
    return "\n".join([*findings.notes, *map(str, findings.warnings)])


def seated(path):
    run("new", "cup", "--players", path, "--rounds=1")
    rows = csv.DictReader(Path("cup/players.csv").read_text("utf-8-sig").splitlines())
    return [row["player"] for row in rows]


@pytest.mark.parametrize("name", LISTS)
def test_the_same_four_people_from_a_file(name):
    assert seated(DATA / "rosters" / name) == FOUR


@pytest.mark.parametrize("name", LISTS)
def test_the_same_four_people_when_pasted(name):
    text = (DATA / "rosters" / name).read_text("utf-8")
    assert pasted(text) == pasted(text.strip().replace("\n", "\r\n")) == FOUR


def test_a_workbook_with_no_heading():
    rows = [["Year 6"], [1, "Okoro, Ada"], [2, "Lind, Bo"], [3, "Marsh, Cy"], [4, "Vega, Dee"]]
    assert seated(write_xlsx("class.xlsx", {"Sheet1": rows})) == FOUR


def test_nick_is_no_heading():
    Path("names.csv").write_text("Ada\nNick\nBo\n")
    assert seated("names.csv") == ["Ada", "Nick", "Bo"]


NAMES = [
    *("Mary Ann O’Neil", "Jean-Luc d'Arc", "Anna van der Berg", "J. R. Smith", "Sam B.", "Sam (C)"),
    *("Martin King, Jr.", "Robert (Bob) Stone", '"Weird Al" Yankovic', "Will Best", "May Lee"),
    *(
        "Franz List",
        "will smith",
        "Chidubem",
        "Love Nilsson",
        "李小龙",
        "Иван Петров",
        "Hi-Jin Kim",
    ),
    *(
        "María de los Ángeles Ruiz y Soto",
        "Salt and Pepper",
        "Guest 7",
        "Nick",
        "Li Ping Ma",
        "Ke$ha",
    ),
    *("Lord of the Rings", "Mercy Grace", "Eve <b>", "Tom Year", "A. Patel"),
]


@given(
    st.lists(st.sampled_from(NAMES), min_size=2, max_size=8, unique=True),
    st.sampled_from(["{name}", "{n}. {name}", "• {name}", "{name} (Year 6)", "- {name} <a@b.org>"]),
    st.sampled_from(["\n", "\n\n", "\r\n"]),
)
def test_no_part_of_a_name_is_lost(names, form, end):
    assert pasted(end.join(form.format(n=n, name=x) for n, x in enumerate(names, 1))) == names


@pytest.mark.parametrize("name", NAMES)
def test_any_name_may_come_first_or_last(name):
    assert pasted(f"{name}\nAda Okoro\nBo Lind") == [name, "Ada Okoro", "Bo Lind"]
    assert pasted(f"Ada Okoro\nBo Lind\n{name}") == ["Ada Okoro", "Bo Lind", name]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada Okoro (Year 6)\nBo Lind\nCy", "Ada Okoro|Bo Lind|Cy"),
        ("Sam (Year 5)\nSam (Year 6)\nCy (Year 6)", "Sam (Year 5)|Sam (Year 6)|Cy"),
        ("Team 1\nTeam 2\nTeam 3", "Team 1|Team 2|Team 3"),
        ("Ada, Bo", "Ada|Bo"),
        ("1 Ada\n2 Bo\n3 Cy", "Ada|Bo|Cy"),
        ("50 Cent\nAda\nBo", "50 Cent|Ada|Bo"),
        ("```csv\nname,club\nAda,X\nBo,Y\n```", "Ada|Bo"),
        ("Ada(Year 6)\nBo (she/her)\nCy(ril)", "Ada|Bo|Cy(ril)"),
        ("Okoro, Ada\nSchüler, Bodo\nMarsh, Cy", "Ada Okoro|Bodo Schüler|Cy Marsh"),
        ("Guest, Ada\nLind, Bo", "Ada Guest|Bo Lind"),
        ("Name,Mark\nAda,A\nBo,B", "Ada|Bo"),
        ("@Ada\n@Bo", "Ada|Bo"),
        ("Chess Club\nThursday 5 March\nAda\nBo\nHave fun", "Ada|Bo"),
        ("Pat Payer  7:02 PM\nAda\nand Bo", "Ada|Bo"),
        ("Morning!\nAda\nBo\n\nMrs Patel", "Ada|Bo"),
        ("Ada\nBo\nthanks\n\nCy\nDee\nEve", "Ada|Bo|Cy|Dee|Eve"),
        ("Team\nThe Quiz Kids\nWe Are The Champions", "The Quiz Kids|We Are The Champions"),
        ("Year 6: Ada, Bo\nYear 5: Cy, Dee", "Ada|Bo|Cy|Dee"),
        ("Okoro, Ada\nThomas, Cy\nJames, Dee", "Ada Okoro|Cy Thomas|Dee James"),
        ("Ada, Bo, Cy\nDee, Eve, Al\nGus, Hal, Ida\nJo", "Ada|Bo|Cy|Dee|Eve|Al|Gus|Hal|Ida|Jo"),
        ("Ada and Bo", "Ada|Bo"),
        ("Ada,Bo,Cy", "Ada|Bo|Cy"),
        ("Ada, Bo, and Cy.", "Ada|Bo|Cy"),
        ("Ada,\nBo,\nCy", "Ada|Bo|Cy"),
        ("Ada, Bo, Cy\nDee, Eve, Fay", "Ada|Bo|Cy|Dee|Eve|Fay"),
        ("Ada Okoro\n2. Bo\n3. Cy", "Ada Okoro|Bo|Cy"),
        ("Ada Okoro\nLind, Bo\nCy", "Ada Okoro|Bo Lind|Cy"),
        ("Best, George\nLove, Ada\nKing, Martin, Jr.", "George Best|Ada Love|Martin King Jr."),
        (
            "García López, María José\nvan der Berg, Anna Lena",
            "María José García López|Anna Lena van der Berg",
        ),
        ("Ada\nBo\nBest, Pat", "Ada|Bo"),
        ("Name\tTeam\nAda\tRed\nBo\tBlue\n\nThanks,\nPat", "Ada|Bo"),
        ("Name,First name\nAda Okoro,Ada\nBo Lind,Bo", "Ada Okoro|Bo Lind"),
        ("First name,Middle name,Surname\nAda,May,Okoro\nBo,,Lind", "Ada May Okoro|Bo Lind"),
        ("Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Soto\nBo;Gil;", "Ana Ruiz Soto|Bo Gil"),
    ],
)
def test_other_lists(text, names):
    assert pasted(text) == names.split("|")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mail.txt", 'line 6: left out "Hi Sam,"'),
        ("mail.txt", 'line 18: left out "Pat Payer"'),
        ("with-years.txt", 'left out "Year 6" beside the names'),
        ("surname-first.txt", 'took surnames to come first, as for "Ada Okoro"'),
        ("gradebook.csv", 'line 3: left out "Points Possible'),
        ("orders.csv", 'line 4: left out "12, Kim, Buyer, Eve, Stone, Refunded"'),
        ("school.csv", 'line 1: left out "Hill School: class register"'),
        ("tickets.csv", '"Order Name"'),
    ],
)
def test_what_was_left_out_is_said(name, words):
    assert words in said_of((DATA / "rosters" / name).read_text("utf-8"))


def test_nothing_is_said_of_a_plain_list():
    assert said_of("1. Ada\n2. Bo\n") == said_of("Name\nAda\nBo") == ""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sam\nBo\n\nsam", "line 4: sam is listed twice (also The pasted names, line 1)"),
        ("Name\tClub\nSam\tX\nSam\tY", "line 3: Sam is listed twice"),
        ("Ada\tRed\nBo\tBlue", "line 1: It is not clear which column"),
        ("Ada, Okoro, Red\nBo, Lind, Blue", "line 1: It is not clear which column"),
        ("Ada, Bo\nCy, Dee", 'line 1: It is not clear how many people "Ada, Bo" names'),
        ("Okoro, Ada\nLind, Bo\nMarsh, Cy, Red", "line 3: It is not clear how many"),
        ("Ada; Red\nBo; Blue", "line 1: It is not clear which column"),
        ("Ada,Student\nBo,Student\nCy,Teacher", "line 1: It is not clear which column"),
        ("Hello,\nAda\nThanks", "It lists 1 player."),
    ],
)
def test_a_pasted_list_is_refused_by_its_lines(text, words):
    with pytest.raises(InputError) as error:
        pasted(text)
    assert words in str(error.value)


def test_two_people_of_one_name_can_be_shown_before_they_are_refused():
    assert [one.name for one in people_in(BOX, b"Sam\nSam", Findings())] == ["Sam", "Sam"]


def test_a_hidden_pupil_plays_with_a_warning():
    def hide(book):
        book.active.row_dimensions[3].hidden = True

    findings = Findings()
    roster = read_roster(write_xlsx("c.xlsx", {"S": "Name\nAda\nBo"}, hide), findings)
    assert list(roster) == ["Ada", "Bo"]
    assert "A3: Bo is hidden, but plays" in str(findings.warnings[0])


@given(
    st.lists(
        st.sampled_from([*'Ab1 ,;:.-\t\n\n"()<>@•#|&', "Ada", "and", "Hi", "is", "Thanks"]),
        max_size=40,
    ).map("".join)
)
def test_any_text_gives_names_or_a_refusal(text):
    try:
        assert all(name.strip() for name in pasted(text))
    except InputError as error:
        assert error.problems


@pytest.mark.parametrize(
    "names", [["Okoro, Ada", "1. Bo", "Cy (Year 6)", "Thanks", "Total"], ["Zo‘", "£ukasz"]]
)
def test_an_events_own_file_is_read_to_the_letter(names):
    Path("event.yaml").touch()
    text = "".join(f'"{name}"\n' for name in ["player", *names])
    Path("players.csv").write_bytes(text.encode("cp1252"))
    assert list(read_roster(Path("players.csv"), Findings())) == names


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(
            ("mac-roman", n)
            for n in ("Zoë", "José", "Sofía", "Björn", "Müller", "François", "Iñaki")
        ),
        *(("cp1250", n) for n in ("Łukasz", "Paweł", "Bożena", "Jiří", "Kovačić", "Győző")),
    ],
)
def test_an_older_encoding_is_refused_with_its_cause(encoding, name):
    Path("names.csv").write_bytes(f"name\r\nBen\r\n{name}\r\n".encode(encoding))
    message = refused("new", "cup", "--players=names.csv")
    assert "older encoding" in message and "CSV UTF-8" in message


def test_an_ordinary_file_from_excel_keeps_every_letter():
    names = ["Zoë", "Muñoz", "Anaïs", "Søren", "Niccolò", "Þóra", "O’Neil", "Mª José", "Miloš"]
    names += ["Hélène", "Simões", "Benoît", "WEIß", "MÜLLER", "Ana’s Aces", "Mary–Jane"]
    Path("names.csv").write_bytes("\r\n".join(["name", *names]).encode("cp1252"))
    assert seated("names.csv") == names
