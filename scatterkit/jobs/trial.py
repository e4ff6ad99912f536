"""The test for the day before: whether this printer, pen and camera will do."""

from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from scatterkit.base.files import write_files
from scatterkit.base.problems import Problem, refusal
from scatterkit.base.records import record_bytes
from scatterkit.base.translation import listing
from scatterkit.event.history import RECORDS
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.jobs.printed import Look
from scatterkit.printing.pad_owner import Pad
from scatterkit.printing.pads import Press
from scatterkit.scan.model import find_model, load_libraries
from scatterkit.scan.unread import Foreign

WORDS = "PLANET RIVER ISLAND NUMBER TIGER ENGINE ROCKET".split()
TASK = f"Write {listing(WORDS, most=len(WORDS))} on the lines, with the pen that players will use."
_OWNER = "Test page"


class Outcome(NamedTuple):
    will_do: bool
    said: list[str]


def _home() -> Path:
    """The page's map is kept outside any event, so that no test can count in a game."""
    return user_cache_path("scatterkit") / "test-page"


def trial_page(look: Look) -> bytes:
    pad = Pad(_OWNER, "1", "1", (Card("PRINTER", ""),))
    press = Press(look.theme(""), HouseRules(), title="Photo test", paper=look.paper, note=TASK)
    pdf, chart = press.print(press.lay_out([pad]))
    chart |= {"hands": {}, "spares": [], "language": "en"}
    write_files({_home() / RECORDS / "prints" / f"{chart['print']}.json": record_bytes(chart)})
    return pdf


def try_photo(name: str, data: bytes) -> Outcome:
    load_libraries()
    from scatterkit.scan.pages import Owners, read_photo
    from scatterkit.scan.pictures import pages_of
    from scatterkit.scan.prints import Prints
    from scatterkit.scan.recogniser import Recogniser

    recogniser, owners = Recogniser(find_model()), Owners(None, [], _OWNER)
    for _, picture in pages_of(name, data):
        page = read_photo(name, picture(), Prints(_home()), recogniser, owners)[0]
        if isinstance(page, Problem):
            said = (
                "This is not the test page."
                if isinstance(page, Foreign)
                else f"{page.cause} {page.advice}"
            )
            return Outcome(False, ["This will not do yet.", said])
        lines = [line.evidence for *_, line in page.lines]
        texts = [line.candidates[0].text.upper() if line.candidates else "" for line in lines]
        if not any(texts):
            return Outcome(False, ["The page was found, but no writing.", TASK])
        faults = [
            f'{word} was read as "{text}".'
            if text != word
            else f"{word} is in doubt: {line.doubt}."
            for word, text, line in zip(WORDS, texts, lines, strict=True)
            if text != word or line.doubt
        ]
        if len(faults) <= 1:
            return Outcome(True, ["This printer, pen and camera will do.", *faults])
        advice = "Try a darker pen, clearer capitals or more light."
        return Outcome(False, ["The page was found, but this will not do yet.", *faults, advice])
    raise refusal(name, "It has no picture.", "Choose a photo of the test page.")
