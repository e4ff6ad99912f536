"""A text's meaning as a vector. Each is worked out once, and kept in the user's cache."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from scatterkit.base.files import read_bytes
from scatterkit.base.hub import FIT
from scatterkit.base.problems import refusal

Vectors = NDArray[np.float32]
_LONGEST = 64  # tokens


class Meanings:
    def __init__(self, folder: Path) -> None:
        self.tokens, weights = (folder / name for name in FIT.files)
        # Somebody who downloads the two files by hand puts them side by side.
        self.weights = weights if weights.exists() else folder / weights.name
        self._model = hashlib.sha256(read_bytes(self.weights)).digest()
        self._known: dict[str, bytes] = {}

    def of(self, texts: Sequence[str]) -> Vectors:
        """A row for each text."""
        if new := set(texts) - self._known.keys():
            self._learn(new)
        rows = np.frombuffer(b"".join([self._known[text] for text in texts]), np.float16)
        return rows.reshape(len(texts), -1).astype(np.float32)

    def _learn(self, texts: Collection[str]) -> None:
        # The cache outlives the event, so it holds no text that anybody wrote.
        keys = {text: hashlib.sha256(self._model + text.encode()).digest()[:16] for text in texts}
        with suppress(OSError, sqlite3.Error), closing(_cache()) as db:
            for text, key in keys.items():
                for (vector,) in db.execute("SELECT vector FROM meanings WHERE key = ?", [key]):
                    self._known[text] = vector
        if not (new := [text for text in texts if text not in self._known]):
            return
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
            fresh = dict(zip(new, pool.map(self._work_out, new), strict=True))
        self._known |= fresh
        rows = [(keys[text], vector) for text, vector in fresh.items()]
        with suppress(OSError, sqlite3.Error), closing(_cache()) as db, db:  # or it is only slower
            db.executemany("INSERT OR IGNORE INTO meanings VALUES (?, ?)", rows)

    @cached_property
    def _work_out(self) -> Callable[[str], bytes]:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        try:
            session = onnxruntime.InferenceSession(self.weights, options, ["CPUExecutionProvider"])
            tokenizer = Tokenizer.from_file(str(self.tokens)).compile()
        except Exception:  # neither library's errors share a base class
            fix = "Delete its folder, and download it again."
            raise refusal(self.tokens.parent, "The fit model is damaged.", fix) from None

        def work_out(text: str) -> bytes:
            # One at a time: in a batch, the model's rounding depends on the other texts.
            ids = np.array([tokenizer.encode(text, padding=None).ids[:_LONGEST]], np.int64)
            given = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            vector = session.run(None, {"input_ids": ids, **given})[0][0].mean(axis=0)
            return bytes((vector / np.linalg.norm(vector)).astype(np.float16).tobytes())

        return work_out


def _cache() -> sqlite3.Connection:
    db = sqlite3.connect(user_cache_path("scatterkit", ensure_exists=True) / "meanings.sqlite")
    db.execute("CREATE TABLE IF NOT EXISTS meanings (key BLOB PRIMARY KEY, vector BLOB)")
    return db
