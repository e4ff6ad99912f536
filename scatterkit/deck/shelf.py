"""The decks in a folder: finding them, and saving one without losing anybody's edit."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.files import read_bytes, unused_path, write_files
from scatterkit.base.problems import InputError
from scatterkit.deck.revise import revised
from scatterkit.deck.write import deck_yaml
from scatterkit.game.cards import Deck
from scatterkit.words.text import slug

_EVENT_FILE = "event.yaml"  # it has cards too
_A_CARD = re.compile(rb"""(?m)^[^#\n]*\bcategory["']?\s*:""")


def decks_in(folder: Path) -> dict[str, Path]:
    """By file name. A broken deck is still a deck, and a template or a file of rules is not."""
    found = {}
    for path in sorted(folder.glob("[!.]*")):
        if path.suffix.lower() in (".yaml", ".yml") and path.name.lower() != _EVENT_FILE:
            with suppress(InputError):
                if _A_CARD.search(read_bytes(path, limits.YAML_BYTES).replace(b"\0", b"")):
                    found[path.name] = path
    return found


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def path_for(name: str, folder: Path) -> Path:
    stem = slug(name) or "deck"
    return unused_path(folder, "event-2" if f"{stem}.yaml" == _EVENT_FILE else stem, ".yaml")


def save_deck(path: Path, deck: Deck, source: bytes | None, renamed: Mapping[str, str]) -> bytes:
    """`source` is the file that the deck was edited from, and `path` holds either it or nothing."""
    data = (
        revised(path, source, deck, renamed)
        if source
        else deck_yaml(deck.name, deck.cards).encode()
    )
    write_files({path: data}, as_read={path: source if path.exists() else None})
    return data
