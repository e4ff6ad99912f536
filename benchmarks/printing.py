"""Time the big print jobs, and fail if one takes over 5 s: python benchmarks/printing.py"""

import sys
import time
from collections.abc import Callable

import pypdfium2 as pdfium

from scatterkit.base.problems import Findings
from scatterkit.deck.load import load_deck
from scatterkit.drawing.template import load_template
from scatterkit.game.rules import HouseRules
from scatterkit.printing.cards import CardOptions, cards_pdf
from scatterkit.printing.pads import Pad, pads_pdf

LIMIT_SECONDS = 5


def named_pads() -> bytes:
    """100 players for 5 rounds, at two pages each."""
    cards = load_deck("classic", Findings()).cards
    pads = [
        Pad(f"Player {n + 1}", str(n // 4 + 1), str(round_ + 1), cards[round_ * 10 :][:10])
        for round_ in range(5)
        for n in range(100)
    ]
    return pads_pdf(pads, load_template(), HouseRules())


def classic_deck() -> bytes:
    return cards_pdf(load_deck("classic", Findings()), load_template(), CardOptions())


def in_time(job: Callable[[], bytes]) -> bool:
    start = time.perf_counter()
    pdf = job()
    seconds = time.perf_counter() - start
    with pdfium.PdfDocument(pdf) as document:
        print(f"{job.__name__}: {len(document):,} pages, {len(pdf) / 1e6:.1f} MB, {seconds:.2f} s")
    return seconds < LIMIT_SECONDS


if __name__ == "__main__":
    results = [in_time(named_pads), in_time(classic_deck)]
    sys.exit(not all(results))
