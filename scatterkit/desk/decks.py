"""The deck editor. A draft lives in the browser, and is sent whole to be checked or saved."""

import re
import threading
from base64 import b64encode
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from flask import Response, abort, request

from scatterkit.base import limits
from scatterkit.base.files import read_bytes
from scatterkit.base.problems import Findings, InputError, Notice, Problem, refusal
from scatterkit.base.resources import built_in, built_in_names
from scatterkit.deck.difficulty import difficulty
from scatterkit.deck.from_words import categories_for
from scatterkit.deck.load import line_of, read_deck
from scatterkit.deck.revise import TangledError
from scatterkit.deck.samples import key_letters, spoken, strays
from scatterkit.deck.shelf import decks_in, hash_of, path_for, save_deck
from scatterkit.desk.guard import route
from scatterkit.desk.setting_up import deck_folder
from scatterkit.desk.state import Reply, page
from scatterkit.drawing.geometry import PAPERS
from scatterkit.drawing.picture import picture_of
from scatterkit.drawing.template import load_template
from scatterkit.game.cards import Card, Deck, card_key, in_capitals
from scatterkit.jobs.decks import check_draft, import_cards, pasted_cards, word_list_cards
from scatterkit.printing.card_options import CardOptions
from scatterkit.printing.cards import cards_pdf
from scatterkit.printing.one_card import face_pdf
from scatterkit.tabular.load import load_tabs
from scatterkit.words.language import language_code, languages

_SUGGESTIONS = 12
_SAVING = threading.Lock()


def every_deck() -> dict[str, Path]:
    """Own decks by their files' names, then the built-in ones. No other file can be opened."""
    ours = {name: built_in("decks") / f"{name}.yaml" for name in built_in_names("decks")}
    return decks_in(deck_folder()) | ours


def _is_own(path: Path) -> bool:
    return path.parent != built_in("decks")


def _sentence(finding: Problem | Notice) -> str:
    return f"{finding.cause} {finding.advice}".strip()


def _opened(path: Path) -> tuple[Deck, bytes]:
    findings = Findings()
    with findings.gather():
        data = read_bytes(path, limits.YAML_BYTES)
        name, cards = read_deck(path, findings, data)
    if findings.problems:
        line = line_of(findings.problems[0].place)
        cause = f"It has a mistake on line {line}." if line else "It cannot be read as a deck."
        raise refusal(path.name, cause, "Mend it in a text editor, and then it will open here.")
    return Deck(name, tuple(cards)), data


def _as_draft(deck: Deck, language: str = "") -> Reply:
    cards = [
        {"was": card.category}
        | {key: getattr(card, key) for key in ("category", "clue", "proper", "tags", "answers")}
        for card in deck.cards
    ]
    language = deck.cards[0].language if deck.cards else language
    return {"file": "", "hash": "", "name": deck.name, "language": language, "cards": cards}


class _Draft(NamedTuple):
    deck: Deck
    was: list[str]  # each card's category in the file
    fields: dict[str, Any]


def _tidy(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())


def _draft() -> _Draft:
    sent = request.get_json()
    try:
        code = language_code(sent["language"], "The deck") if sent["language"] else ""
        cards = tuple(
            Card(
                in_capitals(_tidy(card["category"])),
                _tidy(card["clue"]),
                None if card["proper"] is None else bool(card["proper"]),
                code,
                tuple(filter(None, map(_tidy, card["answers"]))),
                tuple(filter(None, (_tidy(tag).casefold() for tag in card["tags"]))),
            )
            for card in sent["cards"]
        )
        was = [_tidy(card["was"]) for card in sent["cards"]]
        return _Draft(Deck(_tidy(sent["name"]), cards), was, sent)
    except (KeyError, TypeError, AttributeError):
        abort(400, "That is not a deck. Reload the page.")


def _page(name: str, **values: object) -> str:
    names = {code: facts["name"] for code, facts in languages().items() if code != "en"}
    drawer = hash_of(bytes(deck_folder()))[:12]  # another desk may have had this address before
    return page(name, None, languages=names, drawer=drawer, **values)


@route("GET /decks")
def deck_list() -> str:
    rows = []
    for file, path in every_deck().items():
        row = {"file": file, "own": _is_own(path), "deck": None}
        try:
            deck = _opened(path)[0]
            tags = Counter(tag for card in deck.cards for tag in card.tags)
            rows.append(row | {"deck": deck, "tags": [tag for tag, _ in tags.most_common(5)]})
        except InputError as error:
            rows.append(row | {"trouble": _sentence(error.problems[0])})
    return _page("decks", rows=rows)


@route("GET /deck")
def deck_editor() -> str:
    """With no `file`, the page opens a draft that the browser holds."""
    saved = None
    if file := request.args.get("file"):
        path = every_deck().get(file) or abort(404, "There is no such deck.")
        deck, data = _opened(path)
        saved = _as_draft(deck) | {"file": file, "hash": hash_of(data), "own": _is_own(path)}
    return _page("deck", saved=saved)


@route("POST /deck-from/<any(lines,sheet,words):source>")
def deck_from(source: str) -> Reply:
    """A draft. Nothing is written until it is saved."""
    findings, upload = Findings(), request.files.get("file")
    path, data = Path("The list"), request.form.get("text", "").encode()
    name = ""
    if upload and upload.filename:
        if data.strip():
            findings.note("The file was used, and not the pasted words.")
        path, data = Path(Path(upload.filename).name), upload.read()
        name = re.sub("[-_]", " ", path.stem).title()
    if source == "lines":
        cards = pasted_cards(request.form.get("text", ""), findings)
    elif not data.strip():
        abort(422, "The file is empty." if name else "Paste some words in, or choose a file.")
    elif source == "sheet":
        cards = import_cards(path, findings, data)
    else:
        typed = request.form.get("language")
        code = language_code(typed, "The list") if typed else ""
        topics = word_list_cards(load_tabs(path, findings, data), code, findings)
        cards = [card for topic in topics for card in topic.cards]
    notes = [str(note) for note in (*findings.notes, *findings.warnings)]
    return {"draft": _as_draft(Deck(name, tuple(cards))) | {"notes": notes}}


@route("POST /deck-check")
def deck_check() -> Reply:
    deck = _draft().deck
    whole, each = check_draft(deck, load_template())
    cards = [
        (difficulty(card)._asdict() if card.letters else {"level": "unchecked", "reason": ""})
        | {"problems": [*map(_sentence, own.problems)], "warnings": [*map(_sentence, own.warnings)]}
        for card, own in zip(deck.cards, each, strict=True)
    ]
    return {"problems": [*map(_sentence, whole.problems)] if deck.cards else [], "cards": cards}


@route("POST /deck-card/<int:at>")
def deck_card(at: int) -> Reply:
    """What is shown of the card in hand. It is apart from the check, which a long deck slows."""
    deck = _draft().deck
    card = deck.cards[at] if at < len(deck.cards) else abort(404)
    language, taken = spoken(card.language), {card_key(other.category) for other in deck.cards}
    others = [c for c in categories_for(card.answers, card.language) if card_key(c) not in taken]
    face = face_pdf(card, deck.name, at + 1, load_template().in_language(card.language))
    return {
        "face": f"data:image/png;base64,{b64encode(picture_of(face, 2.8)).decode()}",
        "letters": [key._asdict() for key in key_letters(card, language)],
        "strays": strays(card, language),
        "others": sorted(others, key=len, reverse=True)[:_SUGGESTIONS],
    }


def _refuse_unfinished(deck: Deck) -> None:
    """Whatever is saved can be printed and played."""
    whole, each = check_draft(deck, load_template())
    findings = Findings()
    if not deck.name:
        findings.refuse("The deck", "It has no name.", "Give it one at the top of the page.")
    if not deck.cards:
        raise refusal("The deck", "It has no cards.", "Add one.")
    for place, own in [("The deck", whole), *((f"Card {n}", f) for n, f in enumerate(each, 1))]:
        findings.problems += [replace(problem, place=place) for problem in own.problems]
    findings.stop_if_refused()


@route("POST /deck-save")
def deck_save() -> Reply:
    deck, was, fields = _draft()
    _refuse_unfinished(deck)
    with _SAVING:
        path = every_deck().get(str(fields.get("file")))
        source = read_bytes(path) if path else None
        unchanged = source is not None and hash_of(source) == fields.get("hash")
        if fields.get("own") and not unchanged:
            abort(409, "This deck has been changed or removed elsewhere since you opened it.")
        if not (fields.get("own") and path and _is_own(path)):
            path = path_for(deck.name, deck_folder())
        source, renamed = source if unchanged else None, {}
        if source:
            before = read_deck(path, Findings(), source)[1]
            now = {old: card.category for old, card in zip(was, deck.cards, strict=True)}
            renamed = {card.category: now.get(card.category, "") for card in before}
        try:
            data = save_deck(path, deck, source, renamed)
        except TangledError:
            abort(409, "This deck's file is written in a way that cannot be changed safely here.")
    return {"file": path.name, "hash": hash_of(data), "was": [c.category for c in deck.cards]}


@route("POST /deck-print")
def deck_print() -> Response:
    deck, _, fields = _draft()
    _refuse_unfinished(deck)
    paper = next((paper for paper in PAPERS if paper == fields.get("paper")), "a4")
    template = load_template().in_language(deck.cards[0].language)
    return Response(cards_pdf(deck, template, CardOptions(paper)), mimetype="application/pdf")
