"""Files as they are saved: formats, encodings, folders, and what cannot be read."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest
import yaml
from organiser import DATA, ROOT, refused, run, score, totals, typed, warned, write_list, write_xlsx

from scatterkit.base import limits

EXPECTED = yaml.safe_load((DATA / "sheets/expected.yaml").read_text("utf-8"))
TEXT = 'player,card,slot,answer\nZoë,GO,1,Gum\nBen,GO,1,"Garbo, Ava"\n'
GRID = "GO | Ana | Ben\nG | Gum | Goat\nO | Oil |"


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_one_round_in_every_shape(name, expected):
    if "refused" in expected:
        message = refused("score", DATA / "sheets" / name, "--out", "out")
        assert all(words in message for words in expected["refused"])
        assert not Path("out").exists()
    else:
        result = score(DATA / "sheets" / name)
        assert {
            r["player"].casefold(): [r["wins"], r["points"]] for r in result["standings"]
        } == expected["standings"]
        assert len(result["warnings"]) == ("resubmitted" in name)


def test_the_samples_hold_the_same_answers_in_every_layout():
    results = [score(path) for path in (ROOT / "samples/layouts").glob("*.*")]
    assert len(results) == 4
    assert all(typed(result) == typed(results[0]) and not result["warnings"] for result in results)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r").encode(),
        ("sep=;\n" + TEXT.replace(",", ";").replace("; ", ", ")).encode("utf-8-sig"),
        TEXT.replace(",", "\t").replace("\t ", ", ").encode(),
    ],
)
def test_text_as_saved_whatever_its_extension(data):
    Path("round.xlsx").write_bytes(data)
    assert typed(score("round.xlsx")) == {
        ("1", "Zoë", "GO", 1): "Gum",
        ("1", "Ben", "GO", 1): "Garbo, Ava",
    }


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"%PDF-1.4", "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (TEXT.replace('"Garbo, Ava"', "Garbo, Ava").encode(), "E3: This line has more cells"),
        (TEXT.replace('Ava"', "Ava").encode(), "line 3: A quote"),
        (TEXT.encode() + b"Ben,GO,2,Oil\nCy,G", "cut short"),
        (TEXT.replace("Gum", "G" * 201).encode(), "D2: The answer has 201 characters"),
        (b"Pizza at eight\n", "no answers"),
    ],
)
def test_unreadable(data, words):
    Path("round.csv").write_bytes(data)
    assert words in refused("score", "round.csv")


def test_every_files_problems_come_in_one_run():
    write_list("Ana | GO | 3 | Gum")
    Path("rules.yaml").write_text("bonsu: off\ntarget: -1\n")
    message = refused(
        "score", "round1.csv", "round2.csv", "--rules", "rules.yaml", "--deck", "clasic"
    )
    for words in (
        "D2: GO has no slot 3",
        'mean "round1.csv"',
        'mean "bonus"',
        "line 2",
        'mean "classic"',
    ):
        assert words in message


@pytest.mark.parametrize(
    "given", [["in"], ["in/table*"], ["in/table1.xlsx", "in/~$table1.xlsx", "in/table2.xlsx"]]
)
def test_folders_and_wildcards_skip_lock_files(given):
    Path("in").mkdir()
    write_xlsx("in/table1.xlsx", {"Sheet1": GRID})
    write_xlsx("in/table2.xlsx", {"Sheet1": GRID.replace("Ana", "Cy").replace("Ben", "Di")})
    Path("in/~$table1.xlsx").write_bytes(b"\0lock")
    run("score", *given)
    assert [(g["round"], g["table"]) for g in score(*given)["games"]] == [("1", "1"), ("1", "2")]
    assert Path("in/results/index.html").exists()


def test_the_same_file_twice():
    shutil.copy(write_xlsx("a.xlsx", {"Sheet1": GRID}), "b.xlsx")
    for twin in ("a.xlsx", "b.xlsx"):
        result = score("a.xlsx", twin)
        assert "twice" in warned(result)
        assert totals(result) == {"Ana": 2, "Ben": 1}


@pytest.mark.parametrize("far", ["XFD1048576", "XFD6000", "C1048576"])
def test_a_stray_cell_far_away(far):
    path = write_xlsx(
        "round.xlsx", {"Sheet1": GRID}, lambda book: book.active.__setitem__(far, "x")
    )
    assert totals(score(path)) == {"Ana": 2, "Ben": 1}


def test_formulas_without_values_and_error_cells():
    message = refused(
        "score", write_xlsx("r.xlsx", {"T": GRID.replace("Gum", "=A9").replace("Oil", "#REF!")})
    )
    assert 'tab "T", B2: The cell holds a formula' in message
    assert 'tab "T", B3: The cell shows the error #REF!' in message


@pytest.mark.parametrize("name", ["faults.ods", "faults.xls"])
def test_error_cells_in_other_formats(name):
    assert "B2: The cell shows the error #" in refused("score", DATA / "formats" / name)


@pytest.mark.parametrize("name", ["hidden.xlsx", "hidden.ods", "hidden.xls"])
def test_hidden_answers_count_with_a_warning(name):
    result = score(DATA / "formats" / name)
    assert totals(result) == {"Ana": 2, "Ben": 1, "Cy": 2, "Di": 1}
    assert "B3: Ana's answer to GO is hidden" in warned(result)
    assert "Cy's answer to GO is hidden" in warned(result)


@pytest.mark.parametrize("limit", ["ANSWERS", "PLAYERS_AT_A_TABLE", "CELLS", "UNPACKED_BYTES"])
def test_limits(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)
    assert "limit" in refused("score", write_xlsx("r.xlsx", {"T": GRID}))


def test_a_zip_that_is_no_workbook():
    with zipfile.ZipFile("r.xlsx", "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    assert "not a spreadsheet" in refused("score", "r.xlsx")


def with_another_time(data):
    """The first of each part's two headers gives a different time from the second."""
    data = bytearray(data)
    for part in zipfile.ZipFile(io.BytesIO(data)).infolist():
        data[part.header_offset + 10] ^= 1
    return data


def repacked(data, old=b"", new=b"", without="", compression=zipfile.ZIP_STORED):
    out, source = io.BytesIO(), zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(out, "w", compression) as archive:
        for name in source.namelist():
            if name != without:
                archive.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


IRREGULAR = {
    "two times": with_another_time,
    "a mark before it": lambda data: b"\xef\xbb\xbf\r\n" + data,
    "bzip2": lambda data: repacked(data, compression=zipfile.ZIP_BZIP2),
    "no top links": lambda data: repacked(data, without="_rels/.rels"),
    "whole columns as its size": lambda data: repacked(data, b'"A1:C3"', b'"A:C"'),
    "a column with no end": lambda data: repacked(
        data, b"<sheetData>", b'<cols><col min="9" hidden="1"/></cols><sheetData>'
    ),
    "a tab that is gone": lambda data: repacked(
        data, b"</sheets>", b'<sheet name="Old" sheetId="7" r:id=""/></sheets>'
    ),
}


@pytest.mark.parametrize("kind", IRREGULAR)
def test_a_workbook_that_openpyxl_opens_is_not_damaged(kind):
    path = write_xlsx("r.xlsx", {"T": GRID})
    path.write_bytes(IRREGULAR[kind](path.read_bytes()))
    assert totals(score(path)) == {"Ana": 2, "Ben": 1}


def test_a_tab_that_breaks_off_is_damaged():
    path = write_xlsx("r.xlsx", {"T": GRID})
    path.write_bytes(with_another_time(repacked(path.read_bytes(), b"</sheetData>", b"<")))
    assert "damaged" in refused("score", path)
