"""Read the sources of the word lists, as Debian installs them.

apt-get install scowl wordnet-base unicode-cldr-core libtimezonemap-data python3-zxcvbn
"""

import re
import runpy
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from scatterkit.words.text import split_words

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
CLDR = Path("/usr/share/unicode/cldr/common/main/en.xml")
GEONAMES = Path("/usr/share/libtimezonemap/ui")
ZXCVBN = Path("/usr/lib/python3/dist-packages/zxcvbn/frequency_lists.py")

# SCOWL's list sizes, as one digit of rarity. Size 95 is mostly noise.
RARITY = {10: 1, 20: 2, 35: 3, 40: 4, 50: 5, 55: 6, 60: 6, 70: 7, 80: 8}


class Synset(NamedTuple):
    part: str  # of speech
    topic: str  # the number of WordNet's file
    named: bool  # whether it is one named thing
    names: tuple[str, ...]
    definition: str


def plain(entry: str) -> str:
    return "".join(split_words(entry))


def scowl() -> Iterator[tuple[str, str, int, str]]:
    """Dialect, kind, rarity and spelling of every entry."""
    for path in sorted(SCOWL.iterdir()):
        dialect, kind = path.stem.split("-", 1)
        if dialect != "special" and (rarity := RARITY.get(int(path.suffix[1:]))):
            for entry in path.read_text("utf-8").split():
                if not entry.endswith("'s"):
                    yield dialect, kind, rarity, entry


@cache
def _synsets(part: str) -> dict[str, Synset]:
    found = {}
    for line in (WORDNET / f"data.{part}").read_text().splitlines():
        if not line.startswith(" "):
            fields = line.split()
            names = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            spelt = tuple(re.sub(r"\(.*", "", name).replace("_", " ") for name in names)
            definition = line.partition("| ")[2].partition(";")[0].strip()
            found[fields[0]] = Synset(part, fields[1], " @i " in line, spelt, definition)
    return found


def synsets() -> Iterator[Synset]:
    for part in ("noun", "adj", "verb"):
        yield from _synsets(part).values()


@cache
def noun_senses() -> dict[str, list[Synset]]:
    """Each noun in lower case, with its commonest sense first."""
    lines = (WORDNET / "index.noun").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith(" ")]
    nouns = _synsets("noun")
    return {row[0].replace("_", " "): [nouns[at] for at in row[-int(row[2]) :]] for row in rows}


def countries() -> list[list[str]]:
    """Each country's English names."""
    names = defaultdict(list)
    for territory in ElementTree.parse(CLDR).iterfind(".//territories/territory"):
        names[territory.get("type")].append(territory.text or "")
    return list(names.values())


def places() -> Iterator[str]:
    """Towns of 15,000 people or more, and states and provinces."""
    for name in ("cities15000.txt", "admin1Codes.txt"):
        for line in (GEONAMES / name).read_text("utf-8").splitlines():
            yield line.split("\t")[1]


def personal_names(kind: str) -> list[str]:
    """`surnames`, `female_names` or `male_names`."""
    return runpy.run_path(str(ZXCVBN))["FREQUENCY_LISTS"][kind]
