"""One line of a flat page, read: what it may say, and what is unclear about it."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from scatterkit.lines.evidence import Candidate, Evidence
from scatterkit.scan.decode import likely_answers
from scatterkit.scan.flatten import FlatPage
from scatterkit.scan.prints import PrintedLine
from scatterkit.scan.recogniser import Recogniser
from scatterkit.scan.strokes import Handwriting, handwriting
from scatterkit.scan.tiles import SCALE, Ink, is_crossed
from scatterkit.scan.wording import alliterating, as_written
from scatterkit.words.answer import Answer
from scatterkit.words.language import Language
from scatterkit.words.spelling import Kind, spelt

WRONG_LETTER = 9.0  # nats by which another beginning must fit better than the key letter's
ODD_LETTER = 4.5  # and from this many, a person should look
SCRAWL = 0.4  # a best reading with less of the candidates' chance is asked about
MOST_STROKES = 2.5  # for each letter; with more, some of the writing has not been read
CLOSE = 5.0  # nats within which a reading that would change the bonus is asked about


class ReadLine(NamedTuple):
    evidence: Evidence
    picture: bytes | None  # a JPEG


def read_line(
    page: FlatPage,
    line: PrintedLine,
    letter: str,
    language: Language,
    recogniser: Recogniser,
    samples: tuple[str, ...],
) -> ReadLine:
    writing = handwriting(page, line.box, line.tick)
    evidence = _evidence(writing, language.fold(letter)[:1], language, recogniser, samples)
    left, top, right, bottom = page.pixels(line.tile)
    # On a blank pad the tile holds the player's own writing.
    if (
        line.letter
        and evidence.candidates
        and is_crossed(page.ink[top:bottom, left:right], page.noise)
    ):
        view = page.ink[top - SCALE : bottom + SCALE, left - SCALE : page.pixels(line.box)[2]]
        doubt = "its letter seems to be crossed out, which says that it was voted out"
        others = evidence.candidates[0].text, *evidence.others
        return ReadLine(replace(evidence, voted_out=True, doubt=doubt, others=others), _jpeg(view))
    if (line.turn, line.slot) in page.hidden:
        evidence = replace(
            evidence, doubt="something may be covering it", others=(*evidence.others, letter + "…")
        )
    shown = evidence.candidates or evidence.doubt
    return ReadLine(evidence, _jpeg(writing.view) if shown else None)


def _evidence(
    writing: Handwriting,
    letter: str,
    language: Language,
    recogniser: Recogniser,
    samples: tuple[str, ...],
) -> Evidence:
    if writing.ink is None:
        return Evidence()
    recognised = recogniser.see(writing.ink, language)
    decoded = likely_answers(recognised, letter, language, samples)
    if not decoded or len(decoded.free.letters) < 2:
        small = writing.ink.shape[1] < 7 * SCALE  # a dash, a cross or a nought
        return (
            Evidence()
            if small
            else Evidence(doubt="no word can be made out", others=(letter.upper() + "…",))
        )
    fitting, free, stretched = decoded
    cost, doubt, others = free.score - fitting[0].score, "", list[str]()
    if cost > WRONG_LETTER:
        doubt, others, fitting = "it seems not to begin with its letter", [fitting[0].text], [free]
    elif cost > ODD_LETTER:
        doubt, others = "its first letter is unclear", [free.text]
    evidence = Evidence(fitting, recognised.frames, writing.ticked)
    text, runners_up = fitting[0].text, [one.text for one in fitting[1:3]]
    scrawled = evidence.confidence < SCRAWL or recognised.strokes > MOST_STROKES * len(
        fitting[0].letters
    )
    # What has happened to the ink is told before any doubt about the first letter.
    if writing.streaked:
        doubt, more = "a streak runs through it", runners_up
    elif writing.struck:
        doubt, more = "it is struck through, which a table may have done to a duplicate", [""]
    elif writing.rewritten:
        doubt, more = doubt or "something is crossed out beside it", []
    elif writing.faint:
        doubt, more = "it is very faint", [""]
    elif writing.tick_unclear and " " in text:
        doubt = doubt or "its box may or may not be ticked"
        more = [text if writing.ticked else f"{text}*"]
    elif stretched:
        doubt = doubt or "its spelling is unclear"
        more = [as_written(recognised, [recognised.spelling])]
    elif scrawled:
        doubt, more = doubt or "it is hard to read", runners_up
    elif spelt(Answer(text, language)) == Kind.MASH:  # which would score nothing
        doubt, more = doubt or "it reads as no word", runners_up
    elif " " not in text and (apart := alliterating(recognised, fitting[0].letters, language)):
        doubt, more = doubt or "it may be one word or two", [apart]
    elif more := _other_bonus(fitting):
        doubt = doubt or "the first letter of a later word is unclear"
    return replace(evidence, doubt=doubt, others=[*others, *more])


def _other_bonus(fitting: list[Candidate]) -> list[str]:
    """Readings nearly as good, of which a different number of words alliterate."""

    def alliteration(one: Candidate) -> int:
        return sum(word[0] == one.text[0] for word in one.text.split())

    best = fitting[0]
    near = (one for one in fitting if best.score - one.score < CLOSE)
    return [one.text for one in near if alliteration(one) != alliteration(best)]


def _jpeg(view: Ink) -> bytes:
    grey = 255 - np.clip(view * (235 / max(float(view.max()), 0.3)), 0, 255).astype(np.uint8)
    return cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, 70])[1].tobytes()
