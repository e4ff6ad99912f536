"""What a command's libraries take by themselves, with none of scatterkit's own code.

usage: python benchmarks/floor.py standings|exports ROUND.xlsx
       python benchmarks/floor.py pads
"""

import gc
import gzip
import io
import sys
from importlib import import_module
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "scatterkit"


def load(*libraries):
    for name in libraries:
        import_module(name)


def standings(file):
    """Read the cells, and unpack the lists that any English answer is looked up in."""
    from python_calamine import CalamineWorkbook

    load("click", "rapidfuzz.process", "zipfile")
    for packed in PACKAGE.glob("words/lists/*.gz"):
        gzip.decompress(packed.read_bytes()).decode()
    return CalamineWorkbook.from_path(file).get_sheet_by_index(0).to_python()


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
    {"standings": standings, "exports": exports, "pads": pads}[sys.argv[1]](*sys.argv[2:])
    gc.freeze()
