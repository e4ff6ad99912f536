"""Every source of rulings in a run, from the most general to the most deliberate."""

from collections.abc import Sequence
from pathlib import Path

from scatterkit.answers.book import Book
from scatterkit.answers.paths import rulings_beside
from scatterkit.base.problems import Findings, counted
from scatterkit.event.rulings import read_rulings, rulings_headings, rulings_in
from scatterkit.game.rulings import Ruling
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading

_Source = Path | Tab | Heading


def gather_rulings(
    general: Path | None, books: Sequence[Book], named: Sequence[Path | Tab], findings: Findings
) -> tuple[list[Ruling], list[Path]]:
    """The rulings in order, since the last of equals wins, and the files that they are in."""
    everywhere: frozenset[str] = frozenset()
    sources: list[tuple[_Source, frozenset[str]]] = []
    if general and general.exists():
        sources.append((general, everywhere))
    for book in sorted(books, key=lambda book: not book.entries):
        rounds = frozenset(entry.round for entry in book.entries)
        sources += [(heading, rounds) for heading in book.rulings]
        if rulings_beside(Path(book.file)).is_file():
            sources.append((rulings_beside(Path(book.file)), rounds))
    # A file that is named as well as found is read once, where it is named.
    outright = {source.resolve() for source in named if isinstance(source, Path)}
    sources = [found for found in sources if _file_of(found[0]).resolve() not in outright]
    sources += [(source, everywhere) for source in named]
    rulings = []
    for source, rounds in sources:
        with findings.gather():
            for heading in _headings(source, findings):
                found = read_rulings(heading, findings, rounds)
                if found or heading is not source:  # an empty Rulings tab is no news
                    findings.note(f"Read {counted(len(found), 'ruling')} from {heading.tab.label}.")
                rulings += found
    return rulings, [_file_of(source) for source, _ in sources]


def _headings(source: _Source, findings: Findings) -> list[Heading]:
    if isinstance(source, Path):
        return rulings_headings(source, findings)
    return rulings_in([source], findings) if isinstance(source, Tab) else [source]


def _file_of(source: _Source) -> Path:
    tab = source.tab if isinstance(source, Heading) else source
    return Path(tab.file) if isinstance(tab, Tab) else tab
