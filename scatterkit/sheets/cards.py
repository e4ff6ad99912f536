"""Cards in a spreadsheet: an entry workbook's Cards tab, or a deck to import."""

import re
from collections.abc import Iterator

from scatterkit.base.problems import Findings
from scatterkit.game.cards import Card
from scatterkit.sheets.entries import read_category
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading, find_heading, names_of
from scatterkit.words.language import language_code

_NAMES = names_of("card", "clue", "proper", "language") | {"answer": ["answer", "answer 1"]}
# Only a deck to import has these: in a sheet to score, a column of answers is the players'.
_LISTS = {
    "tags": ["tag", "theme", "etiquette", "schlagwort", "schlagworter", "etiqueta"],
    "answers": [
        "answer", "sample", "sample answer", "example", "reponse", "exemple", "antworten",
        "beispiele", "respuesta", "ejemplo",
    ],
}  # fmt: skip
_PROPER = (
    {"": None}
    | dict.fromkeys(("true", "yes", "y", "1"), True)
    | dict.fromkeys(("false", "no", "n", "0"), False)
)


def cards_heading(tab: Tab, findings: Findings) -> Heading | None:
    return find_heading(
        tab, _NAMES, lambda found: found - {"proper", "language"} == {"card", "clue"}, findings
    )


def deck_heading(tab: Tab, findings: Findings) -> Heading | None:
    names = names_of("card", "clue", "proper", "language") | _LISTS
    heading = find_heading(tab, names, lambda found: found >= {"card", "clue"}, findings)
    # With no other column for it, "theme" heads the categories.
    return heading or cards_heading(tab, findings)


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
            answers, tags = _items(record.get("answers", "")), _items(record.get("tags", ""))
            tags = tuple(tag.casefold() for tag in tags)
            yield row, Card(category, clue, _PROPER[proper.casefold()], language, answers, tags)


def _items(cell: str) -> tuple[str, ...]:
    """Parted by semicolons or line breaks, and by commas only in a cell that has neither."""
    items = re.split("[;\r\n]" if re.search("[;\r\n]", cell) else ",", cell)
    return tuple(dict.fromkeys(" ".join(item.split()) for item in items if item.strip()))
