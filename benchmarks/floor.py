"""The least that a command could take in Python with its libraries, with none of scatterkit's code.

usage: python benchmarks/floor.py libraries|scorer standings|exports ROUND.xlsx
       python benchmarks/floor.py libraries|scorer pads     (it scores nothing)
"""

import gc
import gzip
import io
import sys
from bisect import bisect_left
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module
from itertools import combinations
from pathlib import Path

LISTS = Path(__file__).resolve().parent.parent / "scatterkit/words/lists"


def load(*libraries):
    for name in libraries:
        import_module(name)


def score(rows, listed):
    """Only what no scorer that forgives spelling can skip: look each word up, find the nearest
    to one that is unknown, and compare those with the others in their slot. It checks no input,
    knows no synonym, name, repeat or ruling, and gives no reason.
    """
    from rapidfuzz import fuzz, process
    from rapidfuzz.distance import OSA

    words = listed.split()[::2]

    def known(word):
        return words[bisect_left(words, word) % len(words)] == word

    @cache
    def shelf(letter, length):
        if length is None:
            return words[bisect_left(words, letter) : bisect_left(words, f"{letter}~")]
        return [word for word in shelf(letter, None) if abs(len(word) - length) < 2]

    @cache
    def meant(word):
        if found := next(filter(known, (word.removesuffix("s"), word)), None):
            return found
        near = process.extractOne(
            word, shelf(word[0], len(word)), scorer=OSA.distance, score_cutoff=1
        )
        return near[0] if near else "?" + word

    slots, points = defaultdict(list), Counter()
    for _, table, player, card, slot, answer in rows[1:]:
        if answer:
            slots[table, card, slot].append((player, "".join(map(meant, answer.lower().split()))))
    for answers in slots.values():
        void = set()
        for (one, a), (other, b) in combinations(answers, 2):
            if a == b or ("?" in a + b and fuzz.ratio(a, b) > 80):
                void |= {one, other}
        points.update([player for player, _ in answers if player not in void])
    return points


def standings(file):
    """Read the cells, and unpack the lists that any English answer is looked up in."""
    from python_calamine import CalamineWorkbook

    load("click", "rapidfuzz.process", "zipfile")
    lists = {path.stem: gzip.decompress(path.read_bytes()).decode() for path in LISTS.glob("*.gz")}
    rows = CalamineWorkbook.from_path(file).get_sheet_by_index(0).to_python()
    if sys.argv[1] == "scorer":
        print(score(rows, lists["words"]).most_common(3))
    return rows


def exports(file):
    """And write an Answers tab, which has 13 columns."""
    from rustpy_xlsxwriter import FastExcel

    load("jinja2", "reportlab.pdfgen.canvas", "wcwidth", "yaml")
    rows = (dict(zip("abcdefghijklm", [*row, *row, 1], strict=True)) for row in standings(file))
    FastExcel(io.BytesIO()).sheet("Answers", rows).save()


def pads():
    """Make 180 pages' codes, and save three workbooks of 15 tables with plain cells."""
    import segno
    from openpyxl import Workbook

    load("click", "filelock", "jinja2", "reportlab.pdfgen.canvas", "yaml")
    for page in range(180):
        segno.make_qr(f"SK0123ABCD:{page}", error="q", mask=2, boost_error=False)
    for _ in range(3):
        workbook = Workbook()
        for sheet in [workbook.create_sheet() for _ in range(15)]:
            for _ in range(65):
                sheet.append(["A", "", "", "", ""])
        workbook.save(io.BytesIO())


if __name__ == "__main__":
    gc.disable()
    {"standings": standings, "exports": exports, "pads": pads}[sys.argv[2]](*sys.argv[3:])
    gc.freeze()
