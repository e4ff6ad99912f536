"""One line of a flat page, read: what it may say, and what is unclear about it."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from scatterkit.lines.evidence import Evidence
from scatterkit.scan.decode import alliterating, likely_answers, spaceless
from scatterkit.scan.flatten import FlatPage
from scatterkit.scan.prints import PrintedLine
from scatterkit.scan.recogniser import Recogniser
from scatterkit.scan.strokes import Handwriting, handwriting
from scatterkit.scan.tiles import SCALE, Ink
from scatterkit.words.language import Language

WRONG_LETTER = 9.0  # nats by which another beginning must fit better than the key letter's
ODD_LETTER = 4.5  # and from this many, a person should look
# A best reading with less of the candidates' chance is asked about: joined-up, and in capitals.
SCRAWL = (0.5, 0.4)


class ReadLine(NamedTuple):
    evidence: Evidence
    picture: bytes | None  # a JPEG


def read_line(
    page: FlatPage, line: PrintedLine, letter: str, language: Language, recogniser: Recogniser
) -> ReadLine:
    writing = handwriting(page, line.box, line.tick)
    evidence = _evidence(writing, language.fold(letter)[:1], language, recogniser)
    if (line.turn, line.slot) in page.hidden:
        evidence = replace(
            evidence, doubt="something may be covering it", others=(*evidence.others, letter + "…")
        )
    shown = evidence.candidates or evidence.doubt
    return ReadLine(evidence, _jpeg(writing.view) if shown else None)


def _evidence(
    writing: Handwriting, letter: str, language: Language, recogniser: Recogniser
) -> Evidence:
    if writing.ink is None:
        return Evidence()
    sight = recogniser.see(writing.ink, language)
    decoded = likely_answers(sight, letter, language)
    if not decoded or len(decoded.free.letters) < 2:
        small = writing.ink.shape[1] < 7 * SCALE  # a dash, a cross or a nought
        return (
            Evidence()
            if small
            else Evidence(doubt="no word can be made out", others=(letter.upper() + "…",))
        )
    fitting, free = decoded
    cost, doubt, others = free.score - fitting[0].score, "", list[str]()
    if cost > WRONG_LETTER:
        doubt, others, fitting = "it seems not to begin with its letter", [fitting[0].text], [free]
    elif cost > ODD_LETTER:
        doubt, others = "its first letter is unclear", [free.text]
    evidence = Evidence(fitting, spaceless(sight.frames), writing.ticked)
    text = fitting[0].text
    if writing.struck:
        doubt, others = (
            "it is struck through, which a table may have done to a duplicate",
            [*others, ""],
        )
    elif writing.rewritten:
        doubt = doubt or "something is crossed out beside it"
    elif writing.streaked:
        doubt, others = "a streak runs through it", [*others, *(one.text for one in fitting[1:3])]
    elif writing.faint:
        doubt, others = "it is very faint", [*others, ""]
    elif writing.tick_unclear and " " in text:
        doubt, others = (
            doubt or "its box may or may not be ticked",
            [*others, text + "*" * (not writing.ticked)],
        )
    elif evidence.confidence < SCRAWL[sight.capitals]:
        doubt, others = (
            doubt or "it is hard to read",
            [*others, *(one.text for one in fitting[1:3])],
        )
    elif " " not in text and (apart := alliterating(sight, fitting[0].letters, language)):
        doubt, others = doubt or "it may be one word or two", [*others, apart]
    return replace(evidence, doubt=doubt, others=others)


def _jpeg(view: Ink) -> bytes:
    grey = 255 - np.clip(view * (235 / max(float(view.max()), 0.3)), 0, 255).astype(np.uint8)
    return cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, 70])[1].tobytes()
