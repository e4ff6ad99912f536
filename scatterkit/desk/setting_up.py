"""Starting an event, its list of players, and its settings then and later."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from flask import abort, request

from scatterkit.base import limits
from scatterkit.base.files import unused_path
from scatterkit.base.problems import Findings, InputError, refusal
from scatterkit.base.resources import built_in_names
from scatterkit.deck.difficulty import warn_if_out_of_reach
from scatterkit.deck.draw import CARDS_ON_A_PAGE
from scatterkit.deck.load import load_deck
from scatterkit.deck.shelf import decks_in
from scatterkit.desk import choices
from scatterkit.desk.changes import number, to_print, told
from scatterkit.desk.guard import route
from scatterkit.desk.keys import Badge, Role
from scatterkit.desk.state import Reply, desk, in_words, once, page, snapshot
from scatterkit.drawing.geometry import PAPERS
from scatterkit.drawing.template import load_logo, load_template
from scatterkit.event.folder import EVENT_FILE, PLAYERS_FILE, Event, load_event
from scatterkit.event.people import people_in
from scatterkit.event.roster import stored_roster
from scatterkit.game.players import Roster, name_key
from scatterkit.game.rules import HouseRules
from scatterkit.jobs.inbox import model_problem
from scatterkit.jobs.new_event import NEW_RULES, EventSettings, create_event
from scatterkit.jobs.printed import Look, last_printed
from scatterkit.jobs.settings import change_settings, set_players, start_again, unplayed
from scatterkit.tabular.writing import csv_bytes
from scatterkit.words.language import ENGLISH, languages
from scatterkit.words.text import slug

_DETAILS = ("team", "club", "display", "earlier")


def deck_folder() -> Path:
    return (desk().home or desk()).folder


def event_folders() -> dict[str, Path]:
    """Those that a home page may open, by name."""
    found = desk().folder.glob(f"[!.]*/{EVENT_FILE}") if desk().is_home else ()
    return {path.parent.name: path.parent for path in found}


def _deck_files() -> dict[str, str]:
    own = decks_in(deck_folder()) | decks_in(desk().folder)
    files = {name: str(path) for name, path in own.items()}
    return {name: name for name in built_in_names("decks")} | files


def decks_on_offer() -> list[Reply]:
    decks = []
    for key, file in _deck_files().items():
        with suppress(InputError):  # it is not ready
            deck = load_deck(file, Findings())
            tags = Counter(tag for card in deck.cards for tag in card.tags)
            language = deck.cards[0].language or (ENGLISH if key == file else "")
            decks.append({
                "key": key, "name": deck.name, "cards": len(deck.cards), "own": key != file,
                "language": language, "tags": dict(sorted(tags.items())),
            })  # fmt: skip
    return decks


def _form_for(event: Event, cards: int, deck: str = "") -> dict[str, Any]:
    """All that the fields of the settings need."""
    files, own = _deck_files(), Path(event.located("decks", event.deck))
    same = (key for key, file in files.items() if Path(file).resolve() == own.resolve())
    return {
        "event": event,
        "cards": cards,
        "deck": deck if deck in files else next(same, ""),
        "decks": decks_on_offer(),
        "look": last_printed(event).look if event.planned else Look(),
        "themes": built_in_names("templates"),
        "languages": languages(),
        "choices": choices,
    }


def _before() -> Event | None:
    """The event that a new one follows in its series."""
    folder = event_folders().get(request.values.get("after", ""))
    return load_event(folder, Findings()) if folder else None


@route("GET /start")
def start_page() -> str:
    now, last = desk().live.now(fresh=True), _before()
    if now and now.inputs.event.roster:
        abort(422, "This folder has its event already. Its deck can be changed under Settings.")
    event = last or Event(rules=NEW_RULES)
    cards = len(event.cards[event.heats[-1]]) if last else CARDS_ON_A_PAGE
    listed = desk().folder / PLAYERS_FILE
    return page(
        "start", now, **_form_for(event, cards, request.args.get("deck", "")), after=last,
        broken=not now and (desk().folder / EVENT_FILE).exists(),
        has_roster=not now and not desk().is_home and listed.exists(),
        people=[
            {"name": p.name, "team": p.team, "club": p.club, "display": p.shown}
            | {"earlier": " | ".join(p.earlier)}
            for p in event.roster.values()
        ],
    )  # fmt: skip


@route("POST /people")
def understand_people() -> Reply:
    upload, findings = request.files.get("roster"), Findings()
    name, data = "The list", request.form.get("names", "").encode()
    if upload and upload.filename:
        name, data = Path(upload.filename).name, upload.read()
    if not data.strip():
        raise refusal("The list", "There are no names.", "Paste them in, or choose a file.")
    people = people_in(Path(name), data, findings)
    findings.stop_if_refused()
    return {
        "people": [
            {"name": one.name, **{k: one.details.get(k, "") for k in _DETAILS}} for one in people
        ],
        "notes": [in_words(said) for said in (*findings.notes, *findings.warnings)],
    }


@route("POST /doubts")
def doubts_about_names() -> Reply:
    """For each name, what the organiser should know before anything is drawn."""
    names: list[str] = json.loads(request.form["names"])
    times, template = Counter(map(name_key, names)), load_template()

    def doubt(name: str) -> str:
        if name.strip() and times[name_key(name)] > 1:
            return "Two people have this name. Add an initial to one, or remove one."
        lacking = template.missing_glyphs(name)
        return lacking and f'The pads\' font has no "{lacking}", so it may print as a box.'

    return {"doubts": [*map(doubt, names)]}


def _roster(findings: Findings) -> Roster:
    people: list[dict[str, str]] = json.loads(request.form.get("people") or "[]")
    rows = [
        [one.get(key, "") for key in ("name", *_DETAILS)] for one in people if one["name"].strip()
    ]
    times = Counter(name_key(row[0]) for row in rows)
    for name in (row[0] for row in rows if times[name_key(row[0])] > 1):
        raise refusal(name, "Two people have this name.", "Add an initial to one, or remove one.")
    data = csv_bytes([("player", *_DETAILS[:-1], "earlier names"), *rows])
    return stored_roster(Path("The list"), data, findings)


def _settings(rules: HouseRules) -> EventSettings:
    form, upload, decks = request.form, request.files.get("logo"), _deck_files()
    ties = [*dict.fromkeys(filter(None, form.getlist("tie_break")))]
    if (
        form["deck"] not in ("", *decks)
        or form["paper"] not in PAPERS
        or form["template"] not in ("", *built_in_names("templates"))
        or form["language"] not in languages()
        or not set(ties) <= choices.TIE_BREAKS.keys()
        or any(form[key] not in values for key, (_, values) in choices.RULES.items())
    ):
        abort(422, "One of those choices is no longer on offer. Load the page again.")
    logo = load_logo(Path("The logo"), data) if upload and (data := upload.read()) else None
    kinds: dict[str, type[StrEnum]] = {key: type(getattr(rules, key)) for key in choices.RULES}
    chosen: dict[str, Any] = {key: kind(form[key]) for key, kind in kinds.items()}
    target = number("target", 1, 1_000_000) if form["target"].strip() else None
    return EventSettings(
        None,
        title=" ".join(form["title"].split())[:80],
        table_size=number("size", 2, limits.PLAYERS_AT_A_TABLE),
        cards=number("cards", 1, 1000),
        deck=decks.get(form["deck"]),
        tags=tuple(form.getlist("tag")),
        language=form["language"],
        timer=number("timer", 1, 3600),
        paper=form["paper"],
        template=form["template"],
        logo=b"" if "no_logo" in form and not logo else logo,
        rules=replace(rules, target=target, penalty=number("penalty", 0, 1000), **chosen),
        tie_breaks=ties,
    )


@route("POST /start")
def start() -> Reply:
    def act() -> Reply:
        here, last, findings = desk(), _before(), Findings()
        settings = _settings(last.rules if last else NEW_RULES)
        name = slug(settings.title) or "event"
        folder = unused_path(here.folder, name) if here.is_home else here.folder
        listed = folder / PLAYERS_FILE
        settings = settings._replace(
            players=listed if listed.exists() else _roster(findings),
            rounds=number("rounds", 1, 100),
            cards=None if settings.cards == CARDS_ON_A_PAGE and not last else settings.cards,
            after=[last.folder] if last else (),
        )
        create_event(folder, settings, findings, among_other_files=True)
        made, reach = load_event(folder, Findings()), Findings()
        warn_if_out_of_reach(made.cards, made.rules, reach)
        findings.warnings += reach.warnings[:1]
        link = (here.desk_for(folder) if here.is_home else here).link(Badge(Role.ORGANISER))
        return told("The cards are drawn.", findings) | {"go": urlsplit(link).path}

    return once(act)


@route("POST /players")
def enter_players() -> Reply:
    def act() -> Reply:
        findings = Findings()
        if not (roster := _roster(findings)):
            raise refusal("The list", "There are no names.", "Paste them in, or choose a file.")
        return told(f"{set_players(desk().folder, roster, findings).what}.", findings) | {
            "go": "./"
        }

    return once(act)


@route("GET /settings")
def settings_page() -> str:
    now = snapshot()
    event, waiting = now.inputs.event, unplayed(now.inputs)
    cards = len(event.cards[(waiting or event.heats[-1:])[0]])
    return page("settings", now, **_form_for(event, cards), waiting=waiting, state=_state(event))


def _state(event: Event) -> str:
    """It changes with any setting, so that an old page cannot put one back unseen."""
    look = last_printed(event).look
    values = event.title, event.deck, event.tags, event.table_size, event.timer, event.rules
    return hashlib.sha256(ascii([values, event.tie_breaks, look]).encode()).hexdigest()[:12]


@route("POST /settings")
def save_settings() -> Reply:
    def act() -> Reply:
        event, findings = desk().scored()[0].event, Findings()
        if request.form["state"] != _state(event):
            raise refusal(
                "The settings", "They have been changed elsewhere.", "Load the page again."
            )
        done = change_settings(
            desk().folder, _settings(event.rules), findings, force="force" in request.form
        )
        return told(f"{done.what}.", findings) | to_print() | {"go": "settings"}

    return once(act)


@route("POST /again")
def begin_again() -> Reply:
    def act() -> Reply:
        here = desk()
        if here.inbox.waiting and not model_problem():
            raise refusal("Photos", "Some are still being read.", "Try again in a moment.")
        with here.live.storing:
            copy = start_again(here.folder)
            here.inbox.close()
            here.begin()
        kept = f'The event as it was is kept in its folder, under "{copy.name}".'
        return {"said": ["No round has been played now.", kept], "go": "./"}

    return once(act)
