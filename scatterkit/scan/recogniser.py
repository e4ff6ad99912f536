"""Handwriting to the chances of each character along it, by a PP-OCR recogniser."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime

from scatterkit.base.files import read_bytes
from scatterkit.base.problems import refusal
from scatterkit.lines.evidence import FLOOR, GAP
from scatterkit.scan.model import alphabet_beside
from scatterkit.scan.tiles import Ink
from scatterkit.words.language import Language, about

_HEIGHT, _MOST_WIDTH = 48, 640
_STEP = 8  # pixels for each of the model's frames
_PITCH = 11.5  # and for each stroke that a level line through the writing would cross
SPACE = " "
# What the model may give for a letter, because it looks like one.
_LOOK_ALIKES = dict(zip("0125689|€", "oizsgbgie", strict=True))

Frames = list[dict[str, float]]


class Letter(NamedTuple):
    symbol: str
    written: str  # with its accent, or as a figure, and with any apostrophe or hyphen after it
    space: float  # the model's chance of a space before it
    gap: float  # the bare paper before it, in heights of the writing


class Recognised(NamedTuple):
    frames: Frames  # with no spaces, as spacing never makes two answers differ
    letters: Sequence[Letter] = ()  # the likeliest in each place
    capitals: bool = False
    strokes: float = 0  # that a level line would cross

    @property
    def spelling(self) -> str:
        return "".join(letter.symbol for letter in self.letters)


class Recogniser:
    def __init__(self, weights: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # pages are read side by side instead
        options.log_severity_level = 3
        data = read_bytes(weights)
        try:
            self.session = onnxruntime.InferenceSession(data, options, ["CPUExecutionProvider"])
        except Exception:  # onnxruntime's errors share no base class
            raise refusal(
                weights, "This is not an ONNX model.", "Run scatterkit get-models."
            ) from None
        own = self.session.get_modelmeta().custom_metadata_map.get("character")
        self.characters = [GAP, *(own.split("\n") if own else alphabet_beside(weights))]
        self.characters = [*self.characters[: self.session.get_outputs()[0].shape[-1] - 1], SPACE]
        self._folding = cache(self._folding_for)

    def see(self, ink: Ink, language: Language) -> Recognised:
        shown, gaps, strokes = _as_input(ink)
        chances = self.session.run(None, {self.session.get_inputs()[0].name: shown})[0][0]
        symbols, columns, folding = self._folding(language.code)
        chances = chances[:, columns]
        folded = chances @ folding
        folded /= folded.sum(1, keepdims=True)
        spaces = folded[:, symbols.index(SPACE)].copy()
        folded[:, symbols.index(GAP)] += spaces + FLOOR
        folded[:, symbols.index(SPACE)] = 0
        frames: Frames = []
        for row in folded.tolist():
            frame = {
                s: float(f"{p:.2g}") for s, p in zip(symbols, row, strict=True) if p > 2 * FLOOR
            }
            if len(frame) > 1 or GAP not in frame or frames[-2:] != [frame] * 2:
                frames.append(frame)
        seen, sure = [self.characters[columns[at]] for at in chances.argmax(1)], chances.max(1)
        letters: list[Letter] = []
        last = 0
        for symbol, run in groupby(range(len(folded)), lambda at: symbols[folded[at].argmax()]):
            steps = list(run)
            if symbol:
                at = max(steps, key=sure.__getitem__)
                gap = gaps[last * _STEP + _STEP // 2 : at * _STEP + _STEP // 2].max(initial=0)
                written = _written(symbol, seen[at].lower(), sure[at], language)
                letters.append(Letter(symbol, written, spaces[last : at + 1].max(), gap))
                last = at
            elif letters and (
                signs := [t for t in steps if seen[t] in "'’-" and sure[t] > 0.7 and seen[t]]
            ):
                sign = seen[signs[0]].replace("’", "'")
                letters[-1] = letters[-1]._replace(written=letters[-1].written + sign)
        return Recognised(
            frames, letters, sum(map(str.isupper, seen)) > 2 * sum(map(str.islower, seen)), strokes
        )

    def _folding_for(self, code: str) -> tuple[list[str], list[int], Any]:
        """Capitals, accents and punctuation make no difference to a verdict, so their chances
        add up.
        """
        language = Language(code)
        script = unicodedata.name(language.fold(about(code)["name"])[0]).split()[0]
        shares: dict[int, dict[str, float]] = {0: {GAP: 1}}
        for at, character in enumerate(self.characters):
            letter = language.fold(character)
            single = len(letter) == 1
            if letter in _LOOK_ALIKES:
                shares[at] = {_LOOK_ALIKES[letter]: 0.7}
                shares[at] |= {letter: 0.3} if letter.isdigit() else {}
            elif single and letter.isalpha() and unicodedata.name(letter, "").startswith(script):
                own = letter.isascii() or letter in language.letters or script != "LATIN"
                shares[at] = {letter: 1} if own else {}
            elif single and letter.isascii():
                mark = SPACE if letter in "-/" else GAP
                shares[at] = {letter if letter.isalnum() or letter in "& " else mark: 1}
            elif character in ("ß", "œ", "Œ", "æ", "Æ"):
                shares[at] = {letter[-1]: 1}
        symbols = sorted({symbol for found in shares.values() for symbol in found})
        folding = np.array(
            [[found.get(symbol, 0) for symbol in symbols] for found in shares.values()], np.float32
        )
        return symbols, list(shares), folding


def _written(symbol: str, character: str, chance: float, language: Language) -> str:
    if character.isdecimal():
        return character if chance > 0.9 else symbol
    return character if chance > 0.5 and language.fold(character).endswith(symbol) else symbol


def _as_input(ink: Ink) -> tuple[Any, Any, float]:
    """The model's picture, the width of any bare paper at each column, and the strokes crossed."""
    ink = np.maximum(2 * ink - cv2.GaussianBlur(ink, (0, 0), 1.6), 0).astype(np.float32)
    ink = ink / max(float(ink.max()), 0.02)
    # Cramped and sprawling hands both get about as many frames for each letter.
    marked = ink > 0.35 * np.percentile(ink, 98)
    crossed = np.sort((marked[:, 1:] & ~marked[:, :-1]).sum(1))[-max(3, len(ink) // 5) :].mean()
    width = min(_MOST_WIDTH, _STEP * round((_PITCH * crossed + 28) / _STEP))
    height, over, beside = len(ink), round(0.2 * len(ink)), round(0.28 * len(ink))
    ink = np.pad(ink, ((over, over), (beside, beside)))
    runs = [list(run) for _, run in groupby(ink.max(0) < 0.1)]
    gaps = np.concatenate([np.array(run) * len(run) / height for run in runs])
    picture = 1 - 2 * cv2.resize(ink, (width, _HEIGHT), interpolation=cv2.INTER_AREA)
    return np.tile(picture, (1, 3, 1, 1)), gaps[np.arange(width) * len(gaps) // width], crossed
