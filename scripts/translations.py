"""Bring each catalogue up to date with the messages in the code, and compile it.

Run it as `make translations`. A language's code as an argument starts a catalogue for it.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from scatterkit.base.page_words import marked_in
from scatterkit.base.translation import DOMAIN, LOCALE

PACKAGES = "lines sheets base drawing desk game jobs printing reports scan".split()
SINGULAR = ("say", "phrase")
PLURAL = ("count", "counting", "ngettext")


def messages_in(path: Path) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    """Each message and its context. Babel's own extractor loses a call inside another."""
    calls = [n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        match call.args:
            case [ast.Constant(str(message))] if name in SINGULAR:
                yield message, None
            case [ast.Constant(str(one)), ast.Constant(str(many)), _] if name in PLURAL:
                yield (one, many), None
            case [ast.Constant(str(context)), ast.Constant(str(message))] if name == "pgettext":
                yield message, context


def extracted() -> Catalog:
    found, root = Catalog(), LOCALE.parent
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            place = path.relative_to(root).as_posix(), None
            for message, context in messages_in(path):
                found.add(message, locations=[place], context=context)
    for path in sorted(root.glob("*/web/*")):
        place = path.relative_to(root).as_posix(), None
        for name, first, second in marked_in(path):
            if name == "pgettext":
                found.add(second, locations=[place], context=first)
            else:
                found.add((first, second) if second else first, locations=[place])
    return found


def po_path(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalogue(code: str) -> Catalog:
    return read_po(io.BytesIO(po_path(code).read_bytes()), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    out = io.BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()


def codes() -> list[str]:
    return sorted(path.parent.parent.name for path in LOCALE.glob("*/LC_MESSAGES/*.po"))


def main(new: list[str]) -> None:
    messages = extracted()
    for code in sorted({*codes(), *new}):
        path = po_path(code)
        if path.exists():
            catalogue = read_catalogue(code)
        else:
            catalogue = Catalog(code, project=DOMAIN, header_comment="", fuzzy=False)
            path.parent.mkdir(parents=True, exist_ok=True)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(code)))
        left = sum(
            m.fuzzy or not (all(m.string) if m.pluralizable else m.string) for m in catalogue
        )
        print(f"{code}: {left} of {len(catalogue)} messages left to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
