"""Which of a line's claims stands."""

from scatterkit.lines.claims import Claim, Source, standing


def stands(*claims):
    made = [
        Claim(source, "1", "1", "Ana", "CAT", 1, text, "", **more) for source, text, more in claims
    ]
    ruled = standing({claim.source: claim for claim in made})
    return ruled.claim.text, ruled.rival


def test_a_line_can_be_corrected_back_to_its_sheet_and_typed_over_again():
    sheet, back = (Source.SHEET, "Cot", {}), (Source.RULING, "Cot", {"over": "Cut"})
    assert stands(sheet, (Source.DESK, "Cut", {"over": "Cot"}), back) == ("Cot", None)
    again = Source.DESK, "Cut", {"over": "Cot", "replaces": 1}
    assert stands(sheet, again, back) == ("Cut", None)
