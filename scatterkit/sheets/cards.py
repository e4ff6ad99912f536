"""Cards in a spreadsheet: an entry workbook's Cards tab, or a deck to import."""

from collections.abc import Iterator

from scatterkit.base.problems import Findings
from scatterkit.game.cards import Card
from scatterkit.sheets.entries import read_category
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading, find_heading, names_of
from scatterkit.words.language import language_code

_NAMES = names_of("card", "clue", "proper", "language") | {"answer": ["answer", "answer 1"]}
_PROPER = (
    {"": None}
    | dict.fromkeys(("true", "yes", "y", "1"), True)
    | dict.fromkeys(("false", "no", "n", "0"), False)
)


def cards_heading(tab: Tab, findings: Findings) -> Heading | None:
    return find_heading(
        tab, _NAMES, lambda found: found - {"proper", "language"} == {"card", "clue"}, findings
    )


def read_cards(heading: Heading, findings: Findings) -> Iterator[tuple[int, Card]]:
    for row, record in heading.records(findings):
        category = read_category(
            heading.tab, (row, heading.columns["card"]), record["card"], findings
        )
        proper = record.get("proper", "")
        if proper.casefold() not in _PROPER:
            findings.refuse(
                heading.place(row, "proper"),
                f'`proper` cannot be "{proper}".',
                "Type yes or no, or leave it empty.",
            )
        elif category:
            clue, typed = " ".join(record["clue"].split()), record.get("language")
            language = language_code(typed, heading.place(row, "language")) if typed else ""
            yield row, Card(category, clue, _PROPER[proper.casefold()], language)
