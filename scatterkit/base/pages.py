"""Fill in the built-in HTML templates."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scatterkit.base.resources import built_in


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(built_in("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(template: str, **values: object) -> str:
    """The named template with `values` escaped into it. A missing value is an error."""
    return _environment().get_template(template).render(values)
