"""Time the big print jobs as whole commands: python benchmarks/printing.py"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pypdfium2 as pdfium


def timed(folder, *args):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "scatterkit", *args], cwd=folder, capture_output=True, check=True
    )
    return time.perf_counter() - start


def report(name, pdf, seconds):
    with pdfium.PdfDocument(pdf) as document:
        print(
            f"{name}: {len(document):,} pages, {pdf.stat().st_size / 1e6:.1f} MB, {seconds:.2f} s"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for players in (60, 600):
            (folder / "names.csv").write_text("\n".join(f"Guest {n}" for n in range(players)))
            timed(folder, "new", f"cup{players}", "--players", "names.csv", "--seed", "1")
            seconds = timed(folder, "print-pads", "--event", f"cup{players}")
            report(f"print-pads, {players} players", folder / f"cup{players}/pads.pdf", seconds)
        seconds = timed(folder, "print-cards")
        report("print-cards", folder / "cards.pdf", seconds)
