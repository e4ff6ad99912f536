"""Every source of rulings in a run, from the most general to the most deliberate."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.base.translation import counted, listing
from scatterkit.event.rulings import read_rulings, rulings_headings, rulings_in
from scatterkit.game.rulings import Call, Ruling
from scatterkit.sheets.book import Book, copies
from scatterkit.sheets.paths import rulings_beside
from scatterkit.tabular.cells import Tab
from scatterkit.tabular.headings import Heading

_COPY = re.compile(
    r"(?i)rulings.*(cop[yi]|kopie|conflict|backup|\bold|\(\d+\)| \d+$)|(cop[yi]|backup).*rulings"
)
_Source = Path | Tab | Heading


def gather_rulings(
    general: Path | None,
    books: Sequence[Book],
    named: Sequence[Path | Tab],
    once_there: Collection[str],
    findings: Findings,
) -> tuple[list[Ruling], list[Path]]:
    """The rulings in order, since the last of equals wins, and the files that they are in.

    `once_there` has the `gist` of every ruling that the `general` file is known to have held.
    """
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
    _warn_of_unread(books, {_file_of(source).resolve() for source, _ in sources}, findings)

    rulings: list[Ruling] = []
    for source, rounds in sources:
        with findings.gather():
            for heading in _headings(source, findings):
                found = read_rulings(heading, findings, rounds)
                found = _without_empty_votes(found, source in named, findings)
                stray = heading is source and not rounds and "assumed" not in heading.columns
                if stray and _is_a_copy(heading, found, rulings, once_there, findings):
                    continue
                if found or heading is not source:  # an empty Rulings tab is no news
                    findings.note(f"Read {counted(len(found), 'ruling')} from {heading.tab.label}.")
                rulings += found
    return _marked_if_stale(rulings, books), [_file_of(source) for source, _ in sources]


def _is_a_copy(
    heading: Heading,
    found: Sequence[Ruling],
    read: Sequence[Ruling],
    once_there: Collection[str],
    findings: Findings,
) -> bool:
    """A copy would bring back the rulings that have been withdrawn since it was made."""
    file, standing = heading.tab.file, {ruling.gist for ruling in read}
    if not _COPY.search(Path(file).stem) and {*standing, *once_there}.isdisjoint(
        r.gist for r in found
    ):
        return False
    if own := [
        f"all of {ruling.where.player}'s answers" if ruling.answer == "*" else f'"{ruling.answer}"'
        for ruling in found
        if ruling.gist not in standing
    ]:
        cause = f"skipped, as it is a copy of the rulings. Only it has those on {listing(own)}."
        findings.warn(file, cause, "If they should count, put their rows into the real file.")
    else:
        findings.note(f"Skipped {file}: it is a copy of the rulings.")
    return True


def _without_empty_votes(rulings: list[Ruling], named: bool, findings: Findings) -> list[Ruling]:
    """One that is stored with the sheets is left undecided, so that they can still be scored."""
    empty = [r for r in rulings if r.call == Call.VOTE and r.votes == (0, 0)]
    for ruling in empty:
        cause = f'A vote of 0 to 0 on "{ruling.answer}" decides nothing.'
        tell = findings.refuse if named else findings.warn
        tell(ruling.place, cause, "Type the votes, or delete the row.")
    return [ruling for ruling in rulings if ruling not in empty]


def _warn_of_unread(books: Sequence[Book], read: set[Path], findings: Findings) -> None:
    """Rulings that lie with the sheets, and that nothing would ever read."""
    for folder in dict.fromkeys(Path(b.file).parent for b in books if Path(b.file).is_file()):
        sheets = {rulings_beside(path) for path in folder.glob("*.*")}
        for path in sorted([*folder.glob("rulings.csv"), *folder.glob("*-rulings.csv")]):
            if path.resolve() not in read and path not in sheets:
                fix = "To use them, name the file after its sheet, as in round3-rulings.csv."
                findings.warn(
                    path, "these rulings belong to no sheet here, and were not read.", fix
                )


def _marked_if_stale(rulings: list[Ruling], books: Sequence[Book]) -> list[Ruling]:
    """A ruling that one copy of a workbook has and another lacks may have been deleted."""

    def kept_with(book: Book) -> list[Ruling]:
        files = (book.file, str(rulings_beside(Path(book.file))))
        return [ruling for ruling in rulings if ruling.file in files]

    marked: dict[Ruling, Ruling] = {}
    for one, other in copies(books) if rulings else ():
        kept = {ruling.gist for ruling in kept_with(other)}
        mark = f"in this copy but not in {other.file}"
        marked |= {r: replace(r, mark=mark) for r in kept_with(one) if r.gist not in kept}
    return [marked.get(ruling, ruling) for ruling in rulings]


def _headings(source: _Source, findings: Findings) -> list[Heading]:
    if isinstance(source, Path):
        return rulings_headings(source, findings)
    return rulings_in([source], findings) if isinstance(source, Tab) else [source]


def _file_of(source: _Source) -> Path:
    tab = source.tab if isinstance(source, Heading) else source
    return Path(tab.file) if isinstance(tab, Tab) else tab
