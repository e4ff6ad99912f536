"""What a PDF asks of the print dialogue."""

import pytest

from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card, Deck
from scatterkit.printing.calibration import calibration_pdf
from scatterkit.printing.card_options import CardOptions
from scatterkit.printing.cards import cards_pdf
from scatterkit.printing.wall import table_signs_pdf

CLASSIC = load_template()
DECK = Deck("Test", (Card("ZOO", "An animal"),))


@pytest.mark.parametrize(("flip", "edge"), [("long", b"LongEdge"), ("short", b"ShortEdge")])
def test_two_sided_sheets_name_their_edge(flip, edge):
    options = CardOptions(flip=flip)
    for pdf in (cards_pdf(DECK, CLASSIC, options), calibration_pdf(CLASSIC, options)):
        assert pdf.startswith(b"%PDF-1.7")
        assert b"/Duplex /DuplexFlip" + edge in pdf


def test_other_sheets_ask_only_for_actual_size():
    cards = [cards_pdf(DECK, CLASSIC, CardOptions(layout=way)) for way in ("fold", "print-shop")]
    for pdf in (*cards, table_signs_pdf(["1"], CLASSIC)):
        assert pdf.startswith(b"%PDF-1.6")
        assert b"/PrintScaling /None" in pdf
        assert b"/Duplex" not in pdf
