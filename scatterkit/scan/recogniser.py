"""Handwriting to the chances of each character along it, by a PP-OCR recogniser."""

import unicodedata
from functools import cache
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

_HEIGHT, _LEAST_WIDTH, _MOST_WIDTH = 48, 160, 640
_MARGIN = 0.14  # of the writing's height
_NARROWEST = (
    3.2  # widths to a height; narrower writing leaves the model too few steps for its letters
)
SPACE = " "
# What the model may give for a letter, because it looks like one.
_LOOK_ALIKES = dict(zip("0125689|€", "oizsgbgie", strict=True))

Frames = list[dict[str, float]]


class Sight(NamedTuple):
    frames: Frames
    capitals: bool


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
                weights, "This is not an ONNX model.", "Run scatterkit scan --get-model."
            ) from None
        own = self.session.get_modelmeta().custom_metadata_map.get("character")
        self.characters = [GAP, *(own.split("\n") if own else alphabet_beside(weights))]
        self.characters = [*self.characters[: self.session.get_outputs()[0].shape[-1] - 1], SPACE]
        self._folding = cache(self._folding_for)

    def see(self, ink: Ink, language: Language) -> Sight:
        chances = self.session.run(None, {self.session.get_inputs()[0].name: _as_input(ink)})[0][0]
        symbols, columns, folding = self._folding(language.code)
        folded = chances[:, columns] @ folding
        folded /= folded.sum(1, keepdims=True)
        frames: Frames = []
        for row in folded.tolist():
            frame = {
                s: float(f"{p:.2g}") for s, p in zip(symbols, row, strict=True) if p > 2 * FLOOR
            }
            if len(frame) > 1 or GAP not in frame or frames[-2:] != [frame] * 2:
                frames.append(frame)
        seen = [self.characters[columns[at]] for at in chances[:, columns].argmax(1)]
        return Sight(frames, sum(map(str.isupper, seen)) > 2 * sum(map(str.islower, seen)))

    def _folding_for(self, code: str) -> tuple[list[str], list[int], Any]:
        """Capitals, accents and punctuation make no difference to a verdict, so their chances
        add up.
        """
        language = Language(code)
        script = unicodedata.name(language.fold(about(code)["name"])[0]).split()[0]
        shares: dict[int, dict[str, float]] = {0: {GAP: 1}}
        for at, character in enumerate(self.characters):
            letter = language.fold(character)
            if letter in _LOOK_ALIKES:
                shares[at] = {_LOOK_ALIKES[letter]: 0.7} | (
                    {letter: 0.3} if letter.isdigit() else {}
                )
            elif (
                len(letter) == 1
                and letter.isalpha()
                and unicodedata.name(letter, "").startswith(script)
            ):
                shares[at] = (
                    {letter: 1}
                    if letter.isascii() or letter in language.letters or script != "LATIN"
                    else {}
                )
            elif len(letter) == 1 and letter.isascii():
                shares[at] = {
                    letter
                    if letter.isalnum() or letter in "& "
                    else SPACE
                    if letter in "-/"
                    else GAP: 1
                }
            elif character in ("ß", "œ", "Œ", "æ", "Æ"):
                shares[at] = {letter[-1]: 1}
        symbols = sorted({symbol for found in shares.values() for symbol in found})
        folding = np.array(
            [[found.get(symbol, 0) for symbol in symbols] for found in shares.values()], np.float32
        )
        return symbols, list(shares), folding


def _as_input(ink: Ink) -> Any:
    stretch = min(1.8, max(1, _NARROWEST * len(ink) / ink.shape[1]))
    ink = np.clip(ink / max(float(np.percentile(ink, 99)), 0.02), 0, 1)
    margin = round(_MARGIN * len(ink))
    ink = cv2.copyMakeBorder(ink, margin, margin, margin, margin, cv2.BORDER_CONSTANT)
    width = min(_MOST_WIDTH, max(16, round(ink.shape[1] * _HEIGHT / len(ink) * stretch)))
    padded = np.zeros((1, 3, _HEIGHT, max(_LEAST_WIDTH, -(-width // 8) * 8)), np.float32)
    padded[..., :width] = 1 - 2 * cv2.resize(ink, (width, _HEIGHT), interpolation=cv2.INTER_AREA)
    return padded
