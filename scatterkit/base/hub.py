"""The models that scatterkit can use, and getting them from their makers."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import Fault, refusal


class Model(NamedTuple):
    name: str
    purpose: str
    extra: str  # which installs the libraries
    libraries: tuple[str, ...]
    repository: str
    revision: str
    files: tuple[str, ...]
    variable: str  # names a folder to use instead

    @property
    def usable(self) -> bool:
        return all(map(find_spec, self.libraries))

    @property
    def install(self) -> str:
        return (
            f'In the folder that you installed scatterkit from, run: pip install ".[{self.extra}]"'
        )

    def require_extra(self) -> None:
        if not self.usable:
            cause = f"{self.purpose} needs some more libraries."
            raise refusal(f"The {self.name} model", cause, self.install, kind=Fault.SET_UP)

    def download(self) -> Path:
        """Into the usual cache of Hugging Face."""
        self.require_extra()
        from huggingface_hub import hf_hub_download

        try:
            paths = [
                hf_hub_download(self.repository, f, revision=self.revision) for f in self.files
            ]
        except Exception as error:  # the client has no one class for all that a network can do
            cause = f"It could not be downloaded ({type(error).__name__})."
            fix = (
                f"Check the connection, or download {' and '.join(self.files)} "
                f"and name their folder in {self.variable}."
            )
            raise refusal(self.repository, cause, fix) from None
        return Path(paths[0]).parent

    def downloaded(self) -> Path | None:
        """Its folder. This never goes to the network."""
        from huggingface_hub import try_to_load_from_cache

        paths = [
            try_to_load_from_cache(self.repository, file, revision=self.revision)
            for file in self.files
        ]
        return Path(str(paths[0])).parent if all(isinstance(p, str) for p in paths) else None


HANDWRITING = Model(
    "handwriting",
    "Reading photos",
    "scan",
    ("cv2", "huggingface_hub", "onnxruntime", "pi_heif", "zxingcpp"),
    "PaddlePaddle/PP-OCRv6_small_rec_onnx",
    "b8f84f0b80c529de40b4fbb3544b84fa7233a513",
    ("inference.yml", "inference.onnx"),
    "SCATTERKIT_MODEL",
)
FIT = Model(
    "fit",
    "Checking that answers fit their clues",
    "fit",
    ("huggingface_hub", "onnxruntime", "tokenizers"),
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", "onnx/model_quantized.onnx"),
    "SCATTERKIT_FIT_MODEL",
)
MODELS = {model.name: model for model in (HANDWRITING, FIT)}
