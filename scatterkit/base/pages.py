"""Fill in the HTML that each package keeps in its `web` folder."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from platformdirs import user_cache_path


class _Compiled(FileSystemBytecodeCache):
    """Compiling the templates is a sixth of a small run. A cache that fails only costs that."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("scatterkit", ""),
        bytecode_cache=_Compiled(str(user_cache_path("scatterkit") / "pages")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(template: str, **values: object) -> str:
    """The named template with `values` escaped into it. A missing value is an error."""
    return _environment().get_template(template).render(values)
