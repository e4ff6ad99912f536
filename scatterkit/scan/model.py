"""Where the handwriting model is, and getting it."""

import os
from importlib.util import find_spec
from pathlib import Path

import yaml

from scatterkit.base.files import read_bytes
from scatterkit.base.problems import refusal

HUB_NAME = "PaddlePaddle/PP-OCRv6_small_rec_onnx"
_WEIGHTS, _SETTINGS = "inference.onnx", "inference.yml"
_LIBRARIES = ("cv2", "huggingface_hub", "onnxruntime", "pi_heif", "pypdfium2", "zxingcpp")


def require_extra() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        fix = 'In the folder that you installed scatterkit from, run: pip install ".[scan]"'
        raise refusal("scatterkit scan", "Reading photos needs some more libraries.", fix)


def get_model() -> Path:
    """Download it from its makers, into the usual cache of Hugging Face."""
    from huggingface_hub import hf_hub_download

    try:
        return [Path(hf_hub_download(HUB_NAME, name)) for name in (_SETTINGS, _WEIGHTS)][-1].parent
    except Exception as error:  # the client has no one class for all that a network can do
        fix = (
            "Check the connection, "
            f"or download {_WEIGHTS} and {_SETTINGS} and give their folder to --model."
        )
        raise refusal(
            HUB_NAME, f"It could not be downloaded ({type(error).__name__}).", fix
        ) from None


def find_model(given: Path | None = None) -> Path:
    """The ONNX file. It never goes to the network."""
    given = given or (Path(named) if (named := os.environ.get("SCATTERKIT_MODEL")) else None)
    if given:
        return given / _WEIGHTS if given.is_dir() else given
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(HUB_NAME, _WEIGHTS)
    if not isinstance(cached, str):
        fix = "While you are online, run: scatterkit scan --get-model"
        raise refusal("The handwriting model", "It is not on this computer yet.", fix)
    return Path(cached)


def alphabet_beside(weights: Path) -> list[str]:
    path = weights.with_name(_SETTINGS)
    try:
        settings = yaml.load(
            read_bytes(path), yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
        )
        return list(settings["PostProcess"]["character_dict"])
    except (yaml.YAMLError, KeyError, TypeError):
        raise refusal(path, "It has no alphabet.", "Download the model again.") from None
