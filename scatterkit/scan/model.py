"""Where the handwriting model is."""

import os
from importlib import import_module
from pathlib import Path

import yaml

from scatterkit.base.files import read_bytes
from scatterkit.base.hub import HANDWRITING
from scatterkit.base.problems import refusal

_SETTINGS, _WEIGHTS = HANDWRITING.files


def find_model(given: Path | None = None) -> Path:
    """The ONNX file. It never goes to the network."""
    HANDWRITING.require_extra()
    named = os.environ.get(HANDWRITING.variable)
    if not (found := given or (Path(named) if named else HANDWRITING.downloaded())):
        fix = "While you are online, run: scatterkit scan --get-model"
        raise refusal("The handwriting model", "It is not on this computer yet.", fix)
    return found / _WEIGHTS if found.is_dir() else found


def alphabet_beside(weights: Path) -> list[str]:
    path = weights.with_name(_SETTINGS)
    try:
        settings = yaml.load(
            read_bytes(path), yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
        )
        return list(settings["PostProcess"]["character_dict"])
    except (yaml.YAMLError, KeyError, TypeError):
        raise refusal(path, "It has no alphabet.", "Download the model again.") from None


def load_libraries() -> None:
    """They may be installed and still not load."""
    HANDWRITING.require_extra()
    try:
        for name in ("cv2", "onnxruntime"):
            import_module(name)
    except ImportError as error:
        cause, fix = f"A library cannot be loaded ({error}).", "Install scatterkit again."
        if "DLL load failed" in str(error):
            cause = "Windows lacks the Microsoft Visual C++ runtime."
            fix = 'Install the "Visual C++ Redistributable" from Microsoft, and start afresh.'
        raise refusal("Reading photos", cause, fix) from None
