"""Changing event.yaml a key at a time, so that every other line and comment stays as it is."""

import re

_COMMENT = r"""(?P<comment>[ \t]+#[^"'\n]*|[ \t]+# .*)?"""


def with_value(text: str, key: str, value: str, *, under: str = "") -> str:
    """A one-line value. `under` is the key above it, where it may be waiting as a comment."""
    if under:
        found = _block(text, under)
        if not found or not re.match(rf"{under}:[ \t]*(#.*)?\n", found[0]):
            raise ValueError(under)
        indent = re.search(r"(?m)^( +)\w", found[0])
        start, lines = indent[1] if indent else "  ", found[0]
        old = _line(lines, f"{start}{key}") or _line(lines, f" +# {key}")
        new = f"{start}{key}: {value}{(old and old['comment']) or ''}\n"
        lines = lines[: old.start()] + new + lines[old.end() :] if old else lines + new
        return text[: found.start()] + lines + text[found.end() :]
    old = _line(text, key)
    return with_block(text, key, f"{key}: {value}{(old and old['comment']) or ''}\n")


def with_block(text: str, key: str, lines: str) -> str:
    """A key and all that is indented under it. Comments among the old lines stay below the new."""
    if not (found := _block(text, key)):
        return f"{text.rstrip()}\n{lines}"
    kept = "".join(re.findall(r"(?m)^ +#.*\n", found[0]))
    return text[: found.start()] + lines + kept + text[found.end() :]


def _block(text: str, key: str) -> re.Match[str] | None:
    return re.search(rf"(?m)^{re.escape(key)}:.*\n(?:(?:(?:#.*)?\n)*[ -].*\n)*", text)


def _line(text: str, start: str) -> re.Match[str] | None:
    return re.search(
        rf"""(?m)^{start}:[ \t]*("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|.*?){_COMMENT}[ \t]*\n""", text
    )
