"""Starting an event: draw every round's cards and seat everyone."""

import os
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.files import held_by, read_bytes, write_files
from scatterkit.base.problems import Findings, refusal
from scatterkit.base.resources import built_in, find
from scatterkit.base.translation import counted
from scatterkit.base.yamlfile import quoted
from scatterkit.deck.draw import (
    CARDS_IN_A_GAME,
    CARDS_ON_A_PAGE,
    SPARES,
    draw,
    freshest_first,
    new_seed,
    one_open_in,
)
from scatterkit.deck.load import load_deck
from scatterkit.deck.write import cards_yaml
from scatterkit.drawing.template import load_logo
from scatterkit.event.folder import (
    EVENT_FILE,
    FILES,
    FORMAT,
    PLAYERS_FILE,
    SEATING_FILE,
    TIMER,
    Event,
    event_folder_or_refusal,
    load_event,
)
from scatterkit.event.history import RECORDS, Files
from scatterkit.event.house_rules import rules_yaml
from scatterkit.event.people import read_roster
from scatterkit.event.roster import roster_csv, stored_roster, warn_of_namesakes
from scatterkit.event.seats import numbered, seating_csv
from scatterkit.game.cards import Card
from scatterkit.game.players import Roster
from scatterkit.game.rules import HouseRules, Unfinished
from scatterkit.game.standings import DEFAULT_TIE_BREAKS
from scatterkit.jobs.load import Inputs, event_so_far
from scatterkit.jobs.printed import last_printed
from scatterkit.jobs.reseat import describe_seating
from scatterkit.seating import seat
from scatterkit.words.language import ENGLISH, about, language_code
from scatterkit.words.word import is_ordinary

NEW_RULES = HouseRules(unfinished=Unfinished.LEADER_WINS)
LOGO_FILE = "event-logo.png"
_SETTINGS = """\
# A scatterkit event. Edit it freely; players.csv and seating.csv beside it say who sits where.
format: {format}
title: {title}
language: {language}  # of the answers and the printouts
deck: {deck}  # used again only to draw a final or an extra round
seed: {seed}  # the same seed gives the same cards and seating
table_size: {table_size}
timer: {timer}  # seconds for each card on the host's screen

decisions: {decisions}  # who settles a table's questions at its read-out: tables, or judge
# House rules. Remove a # to change one from its usual value.
rules:
{rules}
# In order. The others are points-per-slot, head-to-head and opponents-strength.
tie_breaks: [{tie_breaks}]

"""


class EventSettings(NamedTuple):
    """What is left as None comes from the last of the earlier events, or has its usual value."""

    players: Path | Roster | None
    title: str = ""
    rounds: int | None = None
    table_size: int | None = None
    cards: int | None = None
    deck: str | None = None
    seed: int | None = None
    after: Sequence[Path] = ()
    language: str | None = None
    tags: Sequence[str] = ()
    timer: int | None = None
    paper: str = ""
    template: str = ""
    logo: bytes | None = None  # empty for none at all
    rules: HouseRules | None = None
    tie_breaks: Sequence[str] = ()


def create_event(
    folder: Path, settings: EventSettings, findings: Findings, *, among_other_files: bool = False
) -> list[Path]:
    players = settings.players if isinstance(settings.players, Path) else None
    if not among_other_files or (folder / EVENT_FILE).exists():
        _check_unused(folder, players, findings)
    past = [event_so_far(event_folder_or_refusal(path), Findings()) for path in settings.after]
    last = past[-1].event if past else None
    language = language_code(settings.language, "The language") if settings.language else ""
    if language and not settings.deck and not (last and last.rules.language == language):
        if "deck" not in about(language):
            raise refusal(
                "The language", "No deck is built in for it.", "Choose a deck of your own."
            )
        settings = settings._replace(deck=about(language)["deck"])
    settings = _inherited(settings, last) if last else settings
    rounds = settings.rounds or 3
    table_size = settings.table_size or 4
    deck = settings.deck or "classic"
    seed, roster = new_seed() if settings.seed is None else settings.seed, Roster()
    with findings.gather():
        if isinstance(settings.players, Roster):
            roster = settings.players
        elif players and (folder / PLAYERS_FILE).exists():  # it becomes the event's own
            roster = stored_roster(players, read_bytes(players), findings)
            warn_of_namesakes(roster, players, findings)
        else:
            roster = read_roster(players or Path(), findings)
    with findings.gather():
        hands, spares, seen = deal(
            deck, seed, rounds, settings.cards, settings.tags, past, findings
        )
    findings.stop_if_refused()

    source = find("decks", deck)
    rules = settings.rules or (last.rules if last else NEW_RULES)
    rules = rules.in_language(language or hands[0][0].language)
    warn_of_language(hands[0], rules.language, findings)
    text = _SETTINGS.format(
        format=FORMAT,
        title=quoted(settings.title or folder.resolve().name),
        deck=quoted(
            source.stem if source.parent == built_in("decks") else path_from(folder, source)
        ),
        seed=seed,
        table_size=table_size,
        timer=settings.timer or (last.timer if last else TIMER),
        decisions="judge" if last and not last.tables_decide else "tables",
        rules=rules_yaml(rules),
        language=quoted(rules.language),
        tie_breaks=", ".join(
            settings.tie_breaks or (last.tie_breaks if last else DEFAULT_TIE_BREAKS)
        ),
    )
    template = find("templates", settings.template or "classic")
    built = template.parent == built_in("templates")
    look = {
        "paper": settings.paper,
        "template": settings.template and (template.stem if built else path_from(folder, template)),
        "logo": LOGO_FILE if settings.logo else "",
    }
    text += "".join(f"{key}: {quoted(value)}\n" for key, value in look.items() if value)
    if settings.tags:
        text += f"tags: [{', '.join(map(quoted, settings.tags))}]  # later draws keep to these\n"
    text += "# The cards are copied here, so later edits to the deck change no round.\n"
    text += f"spares:\n{cards_yaml(spares)}"
    for number, hand in enumerate(hands, 1):
        text += f"\nround {number}:\n{cards_yaml(hand)}"
    if seen:
        text += "\n# At earlier events, so not drawn again.\n"
        text += f"played_before: [{', '.join(map(quoted, seen))}]\n"
    plan = seat(list(roster), table_size, rounds, seed, clubs=roster.clubs) if roster else []
    seating = {str(number): numbered(tables) for number, tables in enumerate(plan, 1)}
    seats = folder / SEATING_FILE
    files = {folder / EVENT_FILE: text.encode(), seats: seating_csv(seating, seats, roster)}
    if not (folder / PLAYERS_FILE).exists():
        files[folder / PLAYERS_FILE] = roster_csv(roster)
    if settings.logo:
        files[folder / LOGO_FILE] = settings.logo
    planned = load_event(folder, Findings(), _as_loaded(folder, files))
    # Two events may share a title and a seed, and still not be copies of each other.
    planned = replace(planned, ids=replace(planned.ids, event=secrets.token_hex(8)))
    records = {folder / name: data for name, data in planned.records.items()}
    write_files(files | records, as_read=dict.fromkeys(files))
    if roster:
        describe_seating(seating, roster, findings)
    return list(files)


def warn_of_language(cards: Sequence[Card], language: str, findings: Findings) -> None:
    """Where a deck does not say its language, its clues do."""
    words = {word for card in cards for word in re.findall(r"[^\W\d_]{4,}", card.clue.lower())}
    english = len(words) > 2 and sum(map(is_ordinary, words)) >= 0.8 * len(words)
    if (own := cards[0].language or (ENGLISH if english else language)) != language:
        names = (about(code)["name"] for code in (own, language))
        cause = "its cards are in {}, and the pads and the judging in {}.".format(*names)
        findings.warn("The deck", cause, "If that is not meant, change one of them.")


def _as_loaded(folder: Path, files: Mapping[Path, bytes]) -> Files:
    held = {name: held_by(folder / name) if name == PLAYERS_FILE else None for name in FILES}
    return held | {path.name: data for path, data in files.items()}


def _inherited(settings: EventSettings, last: Event) -> EventSettings:
    cards = len(last.cards[last.heats[-1]])
    look = last_printed(last).look
    return settings._replace(
        players=Roster(replace(p, away=frozenset(), left=0) for p in last.roster.values())
        if settings.players is None
        else settings.players,
        rounds=settings.rounds or len(last.heats),
        table_size=settings.table_size or last.table_size,
        cards=settings.cards or (None if cards == CARDS_ON_A_PAGE else cards),
        tags=settings.tags or (() if settings.deck else last.tags),
        deck=settings.deck or last.located("decks", last.deck),
        paper=settings.paper or look.paper,
        template=settings.template or look.template,
        logo=(load_logo(Path(look.logo)) if look.logo else None)
        if settings.logo is None
        else settings.logo,
    )


def deal(
    deck: str,
    seed: int,
    rounds: int,
    cards: int | None,
    tags: Sequence[str],
    past: Sequence[Inputs],
    findings: Findings,
    without: Sequence[str] = (),
) -> tuple[list[list[Card]], list[Card], list[str]]:
    """Each round's cards, the spares, and the categories that earlier events have used."""
    used = [
        category
        for inputs in past
        for category in [
            *(card.category for hand in inputs.event.cards.values() for card in hand),
            *(spare.card.category for spare in inputs.event.dealt),
            *inputs.cards_played,
        ]
    ]
    earlier = [category for inputs in past for category in inputs.event.played_before]
    seen = list(dict.fromkeys([*(c for c in earlier if c not in used), *used]))
    loaded = load_deck(deck, findings, tags)
    pile = freshest_first(draw(loaded, seed, {*used, *without}), seen)
    fresh = sum(card.category not in seen for card in pile)
    # A round takes the first six of a box's deal of ten, so a seed gives the same cards either way.
    size = cards or CARDS_ON_A_PAGE
    dealt = cards or (CARDS_IN_A_GAME if fresh >= rounds * CARDS_IN_A_GAME else size)
    if len(pile) < rounds * size:
        left = " that those events did not use" if past else " left" if without else ""
        need = f"{counted(rounds, 'round')} of {size} need {rounds * size}"
        cause = f"It has {counted(len(pile), 'card')}{left}, and {need}."
        raise refusal(
            f"The deck {loaded.name}",
            cause,
            "Play fewer cards or rounds, or use a larger deck: no card is played twice.",
        )
    if fresh < rounds * size:
        findings.warn(
            f"The deck {loaded.name}",
            "the season has used up this deck, so its oldest cards come round again.",
        )
    pile = one_open_in(dealt, pile, tags)
    deals = [pile[at * dealt : (at + 1) * dealt] for at in range(rounds)]
    spares = [card for hand in deals for card in hand[size:]] + pile[rounds * dealt :][:SPARES]
    return [hand[:size] for hand in deals], spares, seen


def _check_unused(folder: Path, players: Path | None, findings: Findings) -> None:
    """A folder may hold the list of players and nothing else."""
    if folder.is_dir():
        held = [
            p
            for p in folder.iterdir()
            if not p.name.startswith(".")
            and p.name != RECORDS
            and not (players and p.resolve() == players.resolve())
        ]
    else:
        held = [folder] if folder.exists() else []
    if held:
        findings.refuse(
            folder, f"This is already in use ({held[0].name}).", "Name a new or empty folder."
        )


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()
