"""A template's YAML to the colours, fonts and sizes that everything is printed in."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from gettext import NullTranslations
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageOps
from reportlab.lib.colors import Color, HexColor, black, white

from scatterkit.base.files import read_bytes
from scatterkit.base.problems import Findings, InputError, refusal
from scatterkit.base.resources import built_in, find
from scatterkit.base.translation import UNTRANSLATED, counting, phrase, reword, translations_for
from scatterkit.base.yamlfile import Node, read_yaml
from scatterkit.drawing.geometry import MM
from scatterkit.drawing.text import Align, Font, Style, load_font, one_line_of

FORMAT = 1
_SECTIONS = {
    "colours": ("ink", "accent", "highlight", "tint"),
    "fonts": ("regular", "bold"),
    "card": ("style", "category_size", "clue_size"),
    "pad": ("line_width", "line_height"),
}
_FONTS = Path(__file__).parent / "fonts"
_LOGO_PIXELS = 900
_TITLE_LENGTH = 80
_DEFAULT_TITLE = phrase("Categories")
_LEAST_CONTRAST = 3  # WCAG's floor for large text

T = TypeVar("T")


@dataclass(frozen=True)
class Template:
    """templates/classic.yaml explains each value. Lengths here are in points."""

    title: str
    logo: bytes | None = field(repr=False)  # a PNG
    ink: Color
    accent: Color
    highlight: Color
    tint: Color
    regular: Font
    bold: Font
    solid_cards: bool
    category_size: float
    clue_size: float
    line_width: float
    line_height: float
    files: tuple[Path, ...] = field(compare=False)  # what was read, which no output may replace
    translations: NullTranslations = field(default=UNTRANSLATED, repr=False)

    def in_language(self, code: str) -> "Template":
        """A title of the user's own is kept as it is."""
        translations = translations_for(code)
        default = self.title == self.reword(_DEFAULT_TITLE)
        title = reword(_DEFAULT_TITLE, translations) if default else self.title
        return replace(self, title=title, translations=translations)

    def say(self, message: str, /, **values: object) -> str:
        return self.reword(phrase(message, **values))

    def count(self, singular: str, plural: str, n: int, /, **values: object) -> str:
        return self.reword(counting(singular, plural, n, **values))

    def reword(self, text: str) -> str:
        return reword(text, self.translations)

    def plain(self, size: float, colour: Color | None = None, align: Align = "left") -> Style:
        return Style(self.regular, size, colour or self.ink, align)

    def strong(self, size: float, colour: Color | None = None, align: Align = "left") -> Style:
        return Style(self.bold, size, colour or self.ink, align)

    def missing_glyphs(self, text: str) -> str:
        """Each character of the text that the embedded fonts lack, once, in order."""
        used = dict.fromkeys(one_line_of(text))
        return "".join(c for c in used if c not in self.regular.widths or c not in self.bold.widths)

    def readable_on(self, ground: Color) -> Color:
        legible = (c for c in (white, self.ink) if _contrast(c, ground) >= _LEAST_CONTRAST)
        return next(legible, black)


def load_template(name_or_path: str | Path = "classic", logo: str = "") -> Template:
    """The template, or an InputError with everything that is wrong with it."""
    template = read_template(find("templates", name_or_path), Findings())
    return replace(template, logo=load_logo(Path(logo))) if logo else template


def read_template(path: Path, findings: Findings) -> Template:
    """As `load_template`, for a caller that wants the warnings too."""
    own, classic = _read_keys(path, findings), built_in("templates") / "classic.yaml"
    keys = own if path == classic else _read_keys(classic, findings) | own
    files = [path]

    def colour(key: str) -> Color | None:
        return _colour(keys[key], key)

    def linked(key: str, load: Callable[[Path], T]) -> T | None:
        if not (name := keys[key].text(key)):
            return None
        files.append(path.parent / name)
        return _load_linked(keys[key], key, files[-1], load)

    template = Template(
        title=keys["title"].text("title"),
        logo=linked("logo", load_logo),
        ink=colour("ink") or black,
        accent=colour("accent") or black,
        highlight=colour("highlight") or black,
        tint=colour("tint") or white,
        regular=linked("regular", load_font) or load_font(_FONTS / "NotoSans-Regular.ttf"),
        bold=linked("bold", load_font) or load_font(_FONTS / "NotoSans-Bold.ttf"),
        solid_cards=keys["style"].choice("style", ("solid", "outline")) == "solid",
        category_size=keys["category_size"].number("category_size", 14, 72),
        clue_size=keys["clue_size"].number("clue_size", 7, 18),
        line_width=keys["line_width"].number("line_width", 30, 150) * MM,
        line_height=keys["line_height"].number("line_height", 6, 12) * MM,
        files=tuple(files),
    )
    _check_title(template, keys["title"])
    _check_contrast(template, keys, tint_is_own="tint" in own)
    findings.stop_if_refused()
    return template


def _read_keys(path: Path, findings: Findings) -> dict[str, Node]:
    """Every value in the file by its own key: no key is used in two sections."""
    document = read_yaml(path, findings)
    document.check_format(FORMAT)
    keys = document.fields(("format", "title", "logo", *_SECTIONS), "a template")
    for section, known in _SECTIONS.items():
        if section in keys:
            keys |= keys.pop(section).fields(known, f"`{section}`")
    return keys


def _colour(node: Node, key: str) -> Color | None:
    code = node.value.strip() if isinstance(node.value, str) else "a list"
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})", code):
        return HexColor("#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1]))
    if not code and (unquoted := re.match(r"\s*(#\w+)", node.comment)):
        node.refuse(f"`{key}` is lost to an unquoted #.", f'Write it as "{unquoted[1]}".')
    else:
        node.refuse(f'`{key}` cannot be "{code}".', 'Write a colour code, such as "#1d2b53".')
    return None


def _load_linked(node: Node, key: str, path: Path, load: Callable[[Path], T]) -> T | None:
    if not str(path).isprintable():
        node.refuse(f"`{key}` holds a control character.", "Write / between folders.")
        return None
    try:
        return load(path)
    except InputError as error:
        for problem in error.problems:
            node.refuse(f"`{key}` names {path}. {problem.cause}", problem.fix)
        return None


def load_logo(path: Path, data: bytes | None = None) -> bytes:
    data, png = data or read_bytes(path), io.BytesIO()
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as picture:
            logo = (ImageOps.exif_transpose(picture) or picture).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        cause = "This is not a PNG or JPEG picture that can be read."
        raise refusal(path, cause, "Save the logo as a PNG of ordinary size.") from None
    logo.thumbnail((_LOGO_PIXELS, _LOGO_PIXELS))
    logo.save(png, "PNG")
    return png.getvalue()


def _check_title(template: Template, node: Node) -> None:
    if len(template.title) > _TITLE_LENGTH:
        node.refuse(f"`title` is over {_TITLE_LENGTH} characters long.", "Shorten it.")
    if missing := template.missing_glyphs(template.title):
        fix = "Reword the title, or name fonts that have them under `fonts`."
        node.refuse(f'The font lacks the characters "{missing}" of `title`.', fix)


def _check_contrast(template: Template, keys: dict[str, Node], *, tint_is_own: bool) -> None:
    for key, colour in (("ink", template.ink), ("accent", template.accent)):
        if _contrast(colour, white) < _LEAST_CONTRAST:
            keys[key].refuse(f"`{key}` is too pale to read on paper.", "Choose a darker colour.")
        elif key == "ink" and _contrast(colour, template.tint) < _LEAST_CONTRAST:
            fix = "Choose a paler `tint` or a darker `ink`."
            keys["tint" if tint_is_own else "ink"].refuse("`ink` cannot be read on `tint`.", fix)


def _contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Color) -> float:
    return float(0.2126 * colour.red**2.2 + 0.7152 * colour.green**2.2 + 0.0722 * colour.blue**2.2)
