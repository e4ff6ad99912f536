"""The job of `print-pads`: all the paper and workbooks for a game or an event."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from scatterkit.deck.draw import CARDS_IN_A_GAME, SPARES, draw, new_seed
from scatterkit.deck.load import load_deck
from scatterkit.event.folder import PLAYERS_FILE, TIMER, Event
from scatterkit.event.roster import clubs_of, read_roster
from scatterkit.event.seating import Seating, numbered
from scatterkit.files import write_files
from scatterkit.game.cards import Card
from scatterkit.game.rules import HouseRules
from scatterkit.printing.host_sheet import host_sheet_pdf
from scatterkit.printing.pads import Pad, pads_pdf
from scatterkit.printing.screen import screen_html
from scatterkit.printing.template import Template, load_template
from scatterkit.printing.text import warn_of_missing_glyphs
from scatterkit.printing.wall import seating_chart_pdf, table_signs_pdf
from scatterkit.problems import Findings, InputError, counted, listed
from scatterkit.seating import seat
from scatterkit.sheets.book import read_book
from scatterkit.sheets.entry_workbook import entry_workbook, untouched_seed
from scatterkit.sheets.load import load_tabs
from scatterkit.sheets.placing import Plan

TABLE_SIZE = 4


@dataclass(frozen=True)
class Look:
    paper: str = "a4"
    template: str | Path = "classic"
    blank: bool = False
    slips: bool = False


@dataclass(frozen=True)
class Programme:
    """What will be played, and by whom. Tables with no names get `copies` unnamed pads."""

    title: str
    cards: dict[str, list[Card]]  # by round
    spares: list[Card]
    seating: Seating
    seed: int
    rules: HouseRules
    copies: int = 0
    timer: int = TIMER
    final: str = ""
    in_event: bool = False

    def shown(self, round_: str) -> str:
        return "final" if round_ == self.final else round_


def one_game(
    findings: Findings,
    *,
    deck: str | Path,
    cards: int | None,
    seed: int | None,
    players: Path | None,
    copies: int | None,
    round_: str,
    rules: HouseRules,
) -> Programme:
    seed = new_seed() if seed is None else seed
    with findings.gather():
        roster = read_roster(players, findings) if players else {}
    with findings.gather():
        pile = draw(load_deck(deck, findings), seed if round_ == "1" else f"{seed} {round_}")
        if cards and cards > len(pile):
            findings.refuse(
                deck,
                f"It has only {counted(len(pile), 'card')}.",
                f"Use --cards {len(pile)} or fewer.",
            )
    findings.stop_if_refused()
    cards = cards or min(CARDS_IN_A_GAME, len(pile))
    findings.note(
        f"Drew {counted(cards, 'card')} from {deck} with seed {seed}. To print them again, "
        f"add --seed {seed}."
    )
    if roster:
        tables = seat(
            list(roster),
            TABLE_SIZE + (len(roster) == TABLE_SIZE + 1),
            1,
            seed,
            clubs=clubs_of(roster),
        )[0]
    else:
        copies = copies or TABLE_SIZE
        tables = [[] for _ in range(-(-copies // TABLE_SIZE))]
    return Programme(
        "",
        {round_: pile[:cards]},
        pile[cards:][:SPARES],
        {round_: numbered(tables)},
        seed,
        rules,
        copies or 0,
    )


def of_event(event: Event, round_: str, findings: Findings) -> Programme:
    rounds = [round_] if round_ else list(event.seating)
    for label in rounds or ["1"]:
        event.check_round(label)
    last = [label for label in rounds if label != event.final][-1:]
    for label in last:
        seated = {player for players in event.seating[label].values() for player in players}
        if changed := sorted(seated ^ set(event.roster)):
            text = (
                f"it does not agree with round {label}'s seating about {listed(changed)}. "
                "`scatterkit seat` mends that."
            )
            findings.warn(event.folder / PLAYERS_FILE, text)
    cards, seating = (
        {label: event.cards[label] for label in rounds},
        {label: event.seating[label] for label in rounds},
    )
    return Programme(
        event.title,
        cards,
        event.spares,
        seating,
        event.seed,
        event.rules,
        timer=event.timer,
        final=event.final,
        in_event=True,
    )


def write_handouts(
    programme: Programme, look: Look, folder: Path, inputs: Iterable[Path], findings: Findings
) -> list[Path]:
    with findings.gather():
        template = load_template(look.template)
    workbooks = {label: folder / f"round{label}.xlsx" for label in programme.cards}
    fresh = [
        label for label, path in workbooks.items() if _may_write(path, programme, label, findings)
    ]
    findings.stop_if_refused()
    contents = {
        folder / name: data for name, data in _paper(programme, look, template, findings).items()
    }
    for label in fresh:
        cards, articles = programme.cards[label], programme.rules.articles
        contents[workbooks[label]] = entry_workbook(
            f"Pads of round {label}",
            programme.seating[label],
            cards,
            programme.spares,
            articles,
            programme.seed,
        )
    write_files(contents, inputs=[*inputs, *template.files])
    return list(contents)


def _paper(
    programme: Programme, look: Look, template: Template, findings: Findings
) -> dict[str, bytes]:
    title, paper, rules = programme.title, look.paper, programme.rules
    cards = {programme.shown(label): found for label, found in programme.cards.items()}
    seating = {programme.shown(label): tables for label, tables in programme.seating.items()}
    pads = [
        Pad(player, table, label, tuple(cards[label]))
        for label, tables in seating.items()
        for table, players in tables.items()
        for player in players
    ]
    named = bool(pads)
    pads = (
        pads
        or [Pad("", "", label, tuple(found)) for label, found in cards.items()] * programme.copies
    )
    texts = [
        title,
        *(pad.player for pad in pads),
        *(card.category + card.clue for found in cards.values() for card in found),
    ]
    warn_of_missing_glyphs("pads.pdf", "".join(texts), template, findings)
    files = {
        "pads.pdf": pads_pdf(
            pads, template, rules, title=title, paper=paper, blank=look.blank, slips=look.slips
        ),
        "host-sheet.pdf": host_sheet_pdf(
            cards,
            programme.spares,
            template,
            rules,
            title=title,
            paper=paper,
            seed=programme.seed,
            seconds=programme.timer,
        ),
        "host-screen.html": screen_html(
            title or template.title, cards, programme.spares, programme.timer
        ).encode(),
    }
    if named:
        tables = list(dict.fromkeys(table for found in seating.values() for table in found))
        files["seating-chart.pdf"] = seating_chart_pdf(seating, template, title=title, paper=paper)
        files["table-signs.pdf"] = table_signs_pdf(tables, template, title=title, paper=paper)
    return files


def _may_write(path: Path, programme: Programme, round_: str, findings: Findings) -> bool:
    """A workbook that somebody has typed in is kept, or stops a draw that it would not match."""
    if not path.exists():
        return True
    if (seed := untouched_seed(path)) is not None:
        if seed != str(programme.seed):
            findings.warn(
                path,
                "this replaces an unplayed game. If its pads are printed, "
                f"get it back with --seed {seed}.",
            )
        return True
    try:
        held = [
            card.category
            for card in read_book(str(path), load_tabs(path), Plan(), Findings()).cards
        ]
    except InputError:
        held = []
    if programme.in_event or held == [
        card.category for card in (*programme.cards[round_], *programme.spares)
    ]:
        findings.warn(
            path,
            "kept as it is, since it holds answers or other typing. For a fresh one, "
            "move it away first.",
        )
    else:
        fix = (
            "For a new game use --round or --out. To print lost pads again, "
            "give the --seed on the host's sheet."
        )
        findings.refuse(
            path, "This workbook holds answers or other typing, and is never overwritten.", fix
        )
    return False
