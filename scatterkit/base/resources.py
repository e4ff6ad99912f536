"""Where the built-in decks and templates are."""

from pathlib import Path
from typing import Literal

from scatterkit.base.problems import did_you_mean, refusal


def built_in(folder: Literal["decks", "templates"]) -> Path:
    # A wheel holds them inside the package; a checkout keeps them beside it.
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def built_in_names(folder: Literal["decks", "templates"]) -> list[str]:
    return sorted(path.stem for path in built_in(folder).glob("*.yaml"))


def find(folder: Literal["decks", "templates"], name_or_path: str | Path) -> Path:
    """The user's file, or else the built-in one with this name."""
    path, names = Path(name_or_path), built_in_names(folder)
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    if path.name.casefold() not in names:
        cause = f"There is no built-in {folder.removesuffix('s')} or file with this name."
        raise refusal(name_or_path, cause, did_you_mean(path.name, names))
    return built_in(folder) / f"{path.name.casefold()}.yaml"
