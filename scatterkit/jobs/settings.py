"""Changing an event's settings, cards and players once it exists, and starting it again."""

import hashlib
import secrets
import shutil
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from scatterkit.base.files import refuse_if_open, write_files
from scatterkit.base.problems import Findings, InputError, Problem, refusal
from scatterkit.base.remedies import Action, Remedy
from scatterkit.base.resources import built_in_names
from scatterkit.base.translation import counted, listing
from scatterkit.base.yamlfile import quoted
from scatterkit.deck.draw import OPEN
from scatterkit.deck.write import cards_yaml
from scatterkit.event.folder import (
    ADJUSTMENTS_FILE,
    EVENT_FILE,
    PLAYERS_FILE,
    RULINGS_FILE,
    SPARES_FILE,
    Event,
)
from scatterkit.event.history import RECORDS
from scatterkit.event.house_rules import rule_text, rules_yaml
from scatterkit.event.plan import with_block, with_value
from scatterkit.event.roster import roster_csv
from scatterkit.event.stages import RoundStage, Stages
from scatterkit.game.players import Roster
from scatterkit.game.rules import HouseRules
from scatterkit.game.scores import Scores
from scatterkit.jobs.changing import Changed, changing, commit, drafted, plan_text, seating_file
from scatterkit.jobs.extras import unused_cards
from scatterkit.jobs.load import Inputs, load_inputs
from scatterkit.jobs.new_event import EventSettings, deal, path_from, warn_of_language
from scatterkit.jobs.printed import last_printed, pages_to_print
from scatterkit.jobs.request import Request
from scatterkit.jobs.reseat import Reseating, heats
from scatterkit.jobs.rounds import drop_rounds
from scatterkit.lines.store import COUNT_FILE, STORE_FILE


def unplayed(inputs: Inputs) -> list[str]:
    """The rounds whose cards and seats may still change."""
    event = inputs.event
    waiting = (label for label in event.rounds if event.stages.of(label) == RoundStage.WAITING)
    return [label for label in waiting if label not in inputs.begun]


def change_settings(
    folder: Path, wanted: EventSettings, findings: Findings, *, force: bool
) -> Changed:
    """Unless it is forced, a change with any further effect is refused, with what that would be."""
    with changing(folder) as inputs:
        event, effects = inputs.event, list[str]()
        logo = f"logo-{hashlib.sha256(wanted.logo).hexdigest()[:8]}.png" if wanted.logo else ""
        text = _with_settings(event, wanted, event.logo if wanted.logo is None else logo)
        new, rounds = drafted(event, {EVENT_FILE: text.encode()}, Findings()), unplayed(inputs)
        size = len(event.cards[rounds[0]]) if rounds else 0
        if rounds and (
            (new.deck, {*new.tags}) != (event.deck, {*event.tags}) or wanted.cards != size
        ):
            text = _redrawn(text, inputs, new, wanted.cards, findings)
            effects.append(f"The cards of {_named(event, rounds)} are drawn again.")
        drafts = {EVENT_FILE: text.encode()}
        to_seat = [
            r
            for r in event.seating
            if r in rounds and int(r) >= inputs.next_round and r != event.final
        ]
        if to_seat and new.table_size != event.table_size:
            seats = heats(
                replace(inputs, event=new),
                Scores(inputs.contest),
                Reseating(int(to_seat[0])),
                findings,
            )
            drafts |= seating_file(event, event.seating | {r: seats[r] for r in to_seat})
            effects.append(f"Everybody is seated again for {_named(event, to_seat)}.")
        if drafts == {EVENT_FILE: plan_text(event).encode()}:
            return Changed("Nothing has changed", [], [])
        new = drafted(event, drafts, Findings())
        if (new.deck, new.rules.language) != (event.deck, event.rules.language):
            warn_of_language(new.cards[(rounds or new.rounds)[-1]], new.rules.language, findings)
        effects += _changed_games(inputs, new)
        logos = {folder / logo: wanted.logo} if wanted.logo else {}
        due = pages_to_print(event, inputs.pads_in).changed
        if (pages := pages_to_print(replace(new, logo=""), inputs.pads_in).changed) > due:
            effects.append(f"{counted(pages, 'page')} of pads must be printed again.")
        if effects and not force:
            go_on = Remedy(Action.FORCE, "To save it")
            raise InputError(Problem("Before this is saved", " ".join(effects), "", go_on))
        write_files(logos)
        done = commit(inputs, "Changed the settings", drafts, findings, force=True)
        findings.notes[:0] = effects
        return done


def _with_settings(event: Event, wanted: EventSettings, logo: str) -> str:
    """Only what differs is written, so the organiser's own way of putting the rest stays."""
    look, text = last_printed(event).look, plan_text(event)
    deck = wanted.deck or event.deck
    if deck.casefold() not in built_in_names("decks") and wanted.deck:
        deck = path_from(event.folder, Path(deck))
    rules = (wanted.rules or event.rules).in_language(wanted.language or "")
    values: dict[str, tuple[object, object]] = {
        "title": (event.title, wanted.title or event.title),
        "deck": (event.deck, deck),
        "tags": ([*event.tags], [*wanted.tags]),
        "table_size": (event.table_size, wanted.table_size or event.table_size),
        "language": (event.rules.language, rules.language),
        "timer": (event.timer, wanted.timer or event.timer),
        "paper": (look.paper, wanted.paper or look.paper),
        "template": (look.template, wanted.template or look.template),
        "logo": (event.logo, logo),
        "tie_breaks": ([*event.tie_breaks], [*(wanted.tie_breaks or event.tie_breaks)]),
    }
    for key, (old, new) in values.items():
        if isinstance(new, list) and new != old:
            text = with_value(text, key, f"[{', '.join(map(quoted, new))}]")
        elif new != old:
            text = with_value(text, key, quoted(new) if isinstance(new, str) else str(new))
    return _with_rules(text, event.rules.in_language(rules.language), rules)


def _with_rules(text: str, old: HouseRules, new: HouseRules) -> str:
    try:
        for key, value in vars(new).items():
            if value != getattr(old, key):
                text = with_value(text, key, rule_text(value), under="rules")
    except ValueError:  # they are not written one to a line
        return with_block(text, "rules", f"rules:\n{rules_yaml(new)}")
    return text


def _redrawn(text: str, inputs: Inputs, new: Event, cards: int | None, findings: Findings) -> str:
    event, rounds = inputs.event, unplayed(inputs)
    kept = [card.category for r in event.rounds if r not in rounds for card in event.cards[r]]
    kept += [*inputs.cards_played, *(spare.card.category for spare in event.dealt)]
    deck = new.located("decks", new.deck)
    try:
        hands, spares, _ = deal(
            deck, new.seed, len(rounds), cards, new.tags, [], findings, [*kept, *new.played_before]
        )
    except InputError:  # a season has used the deck up, so its cards come round again
        hands, spares, _ = deal(deck, new.seed, len(rounds), cards, new.tags, [], findings, kept)
    for dropped in event.cards.keys() - event.rounds - inputs.begun:
        text = with_block(text, f"round {dropped}", "")  # or it would come back with the old deck
    for key, hand in {
        "spares": spares,
        **{f"round {r}": h for r, h in zip(rounds, hands, strict=True)},
    }.items():
        text = with_block(text, key, f"{key}:\n{cards_yaml(hand)}")
    return text


def _named(event: Event, rounds: list[str]) -> str:
    return listing(["the final" if label == event.final else f"round {label}" for label in rounds])


def _changed_games(inputs: Inputs, new: Event) -> Iterator[str]:
    if not inputs.contest.tables or new.rules == inputs.event.rules:
        return
    after = load_inputs(Request(event=new.folder), Findings(), event=new)
    before = {(game.round, game.table): game for game in Scores(inputs.contest).games}
    rescored = []
    for game in Scores(after.contest).games:
        old, name = before.get((game.round, game.table)), f"round {game.round}, table {game.table}"
        if not old or old.winners != game.winners:
            was = listing(old.winners if old else []) or "nobody"
            yield f"In {name}, the win goes to {listing(game.winners) or 'nobody'}, not {was}."
        elif old.totals != game.totals:
            rescored.append(name)
    if rescored:
        yield f"Points change in {'; '.join(rescored)}."


def swap_card(folder: Path, round_: str, category: str, findings: Findings) -> Changed:
    with changing(folder) as inputs:
        event = inputs.event
        hand = event.cards.get(round_, [])
        if round_ not in unplayed(inputs) or category not in [card.category for card in hand]:
            cause = "It is no longer a card of a round that is still to be played."
            raise refusal(category, cause, "In a round that has begun, deal a spare instead.")
        # Any that is unused, so that swapping twice does not bring the first one back.
        unused = unused_cards(inputs, findings)
        card = secrets.choice([card for card in unused if OPEN not in card.tags] or unused)
        hand, spares = [card if one.category == category else one for one in hand], event.spares
        text = with_block(
            plan_text(event), f"round {round_}", f"round {round_}:\n{cards_yaml(hand)}"
        )
        if card in spares:
            text = with_block(
                text, "spares", f"spares:\n{cards_yaml(c for c in spares if c != card)}"
            )
        what = f"{card.category} takes the place of {category} in {_named(event, [round_])}"
        return commit(inputs, what, {EVENT_FILE: text.encode()}, findings)


def set_players(folder: Path, roster: Roster, findings: Findings) -> Changed:
    """For an event that was made before its players were known."""
    with changing(folder) as inputs:
        if inputs.event.roster:
            raise refusal(
                inputs.event.title, "It has its players already.", "Add others one by one."
            )
        filled = replace(inputs, event=replace(inputs.event, roster=roster))
        seating = heats(filled, Scores(inputs.contest), Reseating(1), findings)
        drafts = {PLAYERS_FILE: roster_csv(roster), **seating_file(filled.event, seating)}
        return commit(inputs, f"Seated {counted(len(roster), 'player')}", drafts, findings)


def start_again(folder: Path) -> Path:
    """Keep the plan, the seats and the printed pads. Returns a copy of the event as it was."""
    with changing(folder) as inputs:
        event = inputs.event
        played = [*inputs.files.paths, *(folder / name for name in _PLAYED)]
        for path in played:
            refuse_if_open(path)
        copy = folder / f"{_EARLIER}{datetime.now():%Y-%m-%d %H.%M.%S}"
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns(f"{_EARLIER}*", "*.lock"))
        # A new id leaves behind whatever a phone has not sent of the old evening.
        fresh = replace(event, stages=Stages(), ids=replace(event.ids, event=secrets.token_hex(8)))
        played += [*folder.glob(f"{RECORDS}/photos/*"), *folder.glob(f"{RECORDS}/changes/*")]
        records = {folder / name: data for name, data in fresh.records.items()}
        write_files(records, remove=dict.fromkeys(played))
        if event.final in event.seating and len(event.seating) > 1:  # its seats were won
            drop_rounds(folder, [int(event.final)], Findings())
        return copy


_EARLIER = "as it was "
_PLAYED = (RULINGS_FILE, SPARES_FILE, ADJUSTMENTS_FILE, STORE_FILE, COUNT_FILE)
