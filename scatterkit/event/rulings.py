"""Rulings in a spreadsheet."""

from pathlib import Path

from scatterkit.base import limits
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.game.cards import in_capitals
from scatterkit.game.rulings import ACCEPTANCE, NAMING, SAMENESS, Ruling, Spot
from scatterkit.tabular.cells import Tab, whole_number
from scatterkit.tabular.headings import PLACE_NAMES, SLOT_NAMES, Heading, find_heading
from scatterkit.tabular.labels import tidy_label
from scatterkit.tabular.load import load_tabs

COLUMNS = (
    "round",
    "table",
    "card",
    "slot",
    "player",
    "answer",
    "ruling",
    "other",
    "for",
    "against",
    "note",
)
WORDS = (*ACCEPTANCE, *SAMENESS, *NAMING)

_NAMES = {
    **{name: PLACE_NAMES[name] for name in ("round", "table", "card", "player")},
    "slot": SLOT_NAMES,
    "answer": ("answer",),
    "ruling": ("ruling", "decision", "verdict"),
    "other": ("other", "other answer"),
    "for": ("for", "votes for"),
    "against": ("against", "votes against"),
    "note": ("note", "comment"),
}
_SPELLINGS = {
    "accepted": "accept",
    "rejected": "reject",
    "not-a-name": "not-name",
    "notname": "not-name",
}


def rulings_heading(tab: Tab, findings: Findings) -> Heading | None:
    return find_heading(tab, _NAMES, {"answer", "ruling"}.issubset, findings)


def rulings_headings(path: Path, findings: Findings) -> list[Heading]:
    return rulings_in(load_tabs(path), findings)


def rulings_in(tabs: list[Tab], findings: Findings) -> list[Heading]:
    headings = [heading for tab in tabs if (heading := rulings_heading(tab, findings))]
    if not headings:
        fix = f"Start it with a heading row: {', '.join(COLUMNS)}."
        raise refusal(tabs[0].file, "The file has no `answer` and `ruling` columns.", fix)
    return headings


def read_rulings(
    heading: Heading, findings: Findings, rounds: frozenset[str] = frozenset()
) -> list[Ruling]:
    """`rounds`, if any, are the only ones to which they apply."""
    rulings = []
    for row, record in heading.records(findings):
        before = len(findings.problems)
        if record["ruling"]:  # an empty one is still undecided
            ruling = _ruling(heading, row, dict.fromkeys(COLUMNS, "") | record, rounds, findings)
            if len(findings.problems) == before:
                rulings.append(ruling)
    return rulings


def _ruling(
    heading: Heading, row: int, cells: dict[str, str], rounds: frozenset[str], findings: Findings
) -> Ruling:
    def refuse(name: str, cause: str, fix: str) -> None:
        findings.refuse(
            heading.place(row, name if name in heading.columns else "ruling"), cause, fix
        )

    def number(name: str, least: int, fix: str) -> int:
        found = whole_number(cells[name])
        if found is None or found < least:
            refuse(
                name,
                f'`{name}` cannot be "{cells[name]}".' if cells[name] else f"`{name}` is empty.",
                fix,
            )
        return found or 0

    word = "-".join(cells["ruling"].casefold().replace("_", " ").split())
    word = _SPELLINGS.get(word, word)
    if word not in WORDS:
        refuse("ruling", f'"{cells["ruling"]}" is not a ruling.', did_you_mean(word, WORDS))
    for name in ("answer", "other") if word in SAMENESS else ("answer",):
        if not cells[name] or len(cells[name]) > limits.TEXT_LENGTH:
            refuse(
                name,
                f"`{name}` is {'far too long' if cells[name] else 'empty'}.",
                "Type the answer that the ruling is about.",
            )
    counts = "Type the number of votes, the author's included."
    votes = (number("for", 0, counts), number("against", 0, counts)) if word == "vote" else (0, 0)
    slot = (
        number("slot", 1, "Type the slot's number, or leave it empty for every slot.")
        if cells["slot"]
        else 0
    )
    where = Spot(
        tidy_label("round", cells["round"]),
        tidy_label("table", cells["table"]),
        in_capitals(cells["card"]),
        slot,
        cells["player"],
    )
    other = cells["other"] if word in SAMENESS else ""
    return Ruling(
        cells["answer"],
        word,
        other,
        where,
        votes,
        cells["note"],
        heading.place(row, "answer"),
        rounds,
    )


def as_record(ruling: Ruling) -> dict[str, str]:
    where = {name: str(part or "") for name, part in ruling.where._asdict().items()}
    votes = (
        dict(zip(("for", "against"), map(str, ruling.votes), strict=True))
        if ruling.ruling == "vote"
        else {}
    )
    return {
        **where,
        "answer": ruling.answer,
        "ruling": ruling.ruling,
        "other": ruling.other,
        **votes,
        "note": ruling.note,
    }
