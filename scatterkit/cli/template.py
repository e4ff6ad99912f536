"""`scatterkit template`: list, copy and check the looks that paper can have."""

import os
from pathlib import Path

import click

from scatterkit.base.files import read_bytes, write_files
from scatterkit.base.problems import Findings, did_you_mean, refusal
from scatterkit.base.resources import built_in, built_in_names, find
from scatterkit.cli.console import argument, show, tell_findings, tell_next, tell_written


@click.group("template")
def command() -> None:
    """Choose or design the look of cards and pads.

    \b
    Example:
      scatterkit template copy classic club.yaml
      scatterkit print-pads --template club.yaml
    """


@command.command("list")
def list_templates() -> None:
    """List the built-in templates.

    \b
    Example:
      scatterkit template list
    """
    for name in built_in_names("templates"):
        summary = _built_in_text(name).decode().splitlines()[0].removeprefix("# ")
        show(f"{name:<11}{summary}")
    tell_next("scatterkit template copy classic my-template.yaml")


@command.command()
@click.argument("name")
@click.argument("file", type=click.Path(path_type=Path))
def copy(name: str, file: Path) -> None:
    """Copy a built-in template to a new file, to edit.

    \b
    Example:
      scatterkit template copy classic club.yaml
    """
    names = built_in_names("templates")
    if name.casefold() not in names:
        cause = "There is no built-in template with this name."
        raise refusal(name, cause, did_you_mean(name, names))
    if os.path.lexists(file):
        raise refusal(file, "This already exists.", "Choose another name, or remove it first.")
    write_files({file: _built_in_text(name.casefold())})
    tell_written([file])
    tell_next(f"edit it, then run scatterkit template check {argument(file)}")


@command.command()
@click.argument("file")
def check(file: str) -> None:
    """Report everything that is wrong with a template.

    \b
    Example:
      scatterkit template check club.yaml
    """
    from scatterkit.drawing.template import read_template

    findings = Findings()
    read_template(find("templates", file), findings)
    tell_findings(findings)
    show(f"{file} is ready to print with.")
    tell_next(f"scatterkit print-cards --template {argument(file)}")


def _built_in_text(name: str) -> bytes:
    return read_bytes(built_in("templates") / f"{name}.yaml")
