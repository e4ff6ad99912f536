"""Where the built-in decks and templates are."""

from importlib.resources import files
from pathlib import Path
from typing import Literal


def built_in(folder: Literal["decks", "templates"]) -> Path:
    # A wheel holds them inside the package; a checkout keeps them beside it.
    package = Path(str(files("scatterkit")))
    return package / folder if (package / folder).is_dir() else package.parent / folder


def built_in_names(folder: Literal["decks", "templates"]) -> list[str]:
    return sorted(path.stem for path in built_in(folder).glob("*.yaml"))
