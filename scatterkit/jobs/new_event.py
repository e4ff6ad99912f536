"""Starting an event: draw every round's cards and seat everyone."""

import os
from pathlib import Path

from scatterkit.base.files import write_files
from scatterkit.base.problems import Findings, counted
from scatterkit.base.resources import built_in, find
from scatterkit.base.yamlfile import quoted
from scatterkit.deck.draw import SPARES, draw
from scatterkit.deck.load import load_deck
from scatterkit.deck.write import cards_yaml
from scatterkit.event.folder import EVENT_FILE, FORMAT, PLAYERS_FILE, SEATING_FILE, TIMER
from scatterkit.event.roster import read_roster, roster_csv
from scatterkit.event.seats import numbered, seating_csv
from scatterkit.jobs.reseat import describe_seating
from scatterkit.seating import seat

_SETTINGS = """\
# A scatterkit event. Edit it freely; players.csv and seating.csv beside it say who sits where.
format: {format}
title: {title}
deck: {deck}  # used again only to draw a final or an extra round
seed: {seed}  # the same seed gives the same cards and seating
table_size: {table_size}
timer: {timer}  # seconds for each card on the host's screen

# House rules. Remove a # to change one from its usual value.
rules:
  # A table that stops at its own count of 25 may really have 24, so its leader wins.
  unfinished: leader-wins  # or no-winner
  # target: 25  # or none: every card counts
  # tie: share  # or play-on
  # bonus: flat  # or per-word, off
  # names: guess  # or capitals, marked, all
  # plurals: same  # or different
  # tied_vote: reject  # or accept
  # penalty: 0  # points lost for a rejected answer

# In order. The others are points-per-slot, head-to-head and opponents-strength.
tie_breaks: [wins, points]

# The cards are copied here, so later edits to the deck change no round.
"""


def create_event(
    folder: Path,
    players: Path,
    findings: Findings,
    *,
    title: str,
    rounds: int,
    table_size: int,
    cards: int,
    deck: str,
    seed: int,
) -> list[Path]:
    _check_unused(folder, players, findings)
    with findings.gather():
        roster = read_roster(players, findings)
    with findings.gather():
        pile = draw(load_deck(deck, findings), seed)
        if len(pile) < rounds * cards:
            cause = (
                f"It has {counted(len(pile), 'card')}, "
                f"and {counted(rounds, 'round')} of {cards} need {rounds * cards}."
            )
            findings.refuse(
                deck,
                cause,
                "Lower --cards or --rounds, or use a larger deck: no card is played twice.",
            )
    findings.stop_if_refused()

    source = find("decks", deck)
    text = _SETTINGS.format(
        format=FORMAT,
        title=quoted(title or folder.resolve().name),
        deck=quoted(
            source.stem if source.parent == built_in("decks") else _path_from(folder, source)
        ),
        seed=seed,
        table_size=table_size,
        timer=TIMER,
    )
    text += f"spares:\n{cards_yaml(pile[rounds * cards :][:SPARES])}"
    for at in range(rounds):
        text += f"\nround {at + 1}:\n{cards_yaml(pile[at * cards : (at + 1) * cards])}"
    plan = seat(list(roster), table_size, rounds, seed, clubs=roster.clubs)
    seating = {str(number): numbered(tables) for number, tables in enumerate(plan, 1)}
    seats = folder / SEATING_FILE
    files = {folder / EVENT_FILE: text.encode(), seats: seating_csv(seating, seats, roster)}
    if not (folder / PLAYERS_FILE).exists():
        files[folder / PLAYERS_FILE] = roster_csv(roster)
    write_files(files)
    describe_seating(seating, roster, findings)
    return list(files)


def _check_unused(folder: Path, players: Path, findings: Findings) -> None:
    """A folder may hold the list of players and nothing else."""
    if folder.is_dir():
        held = [
            p
            for p in folder.iterdir()
            if not p.name.startswith(".") and p.resolve() != players.resolve()
        ]
    else:
        held = [folder] if folder.exists() else []
    if held:
        findings.refuse(
            folder, f"This is already in use ({held[0].name}).", "Name a new or empty folder."
        )


def _path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()
