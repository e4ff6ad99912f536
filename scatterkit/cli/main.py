"""The `scatterkit` command: its list of subcommands, and how bad input ends a run."""

import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from scatterkit.base.files import system_problem
from scatterkit.base.problems import InputError, Problem
from scatterkit.base.translation import counted
from scatterkit.cli.console import show, tell

# In the order of an event day. Each is the `command` of the module with its name.
COMMANDS = """desk new print-pads status round player spare scan score review explain adjust seat
    undo season deck print-cards template get-models try-photos""".split()


class _Scatterkit(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(
            f"scatterkit.cli.{cmd_name.replace('-', '_')}"
        ).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # a Windows code page lacks most letters
        try:
            return super().invoke(ctx)
        except InputError as error:
            problems = error.problems
        except ImportError as error:
            cause, fix = f"It failed to load ({error}).", "Install scatterkit again."
            problems = (Problem(f"The library {error.name or ''}".strip(), cause, fix),)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends that quietly
                raise
            problems = (system_problem(error),)
        for problem in problems:
            show(f"{problem.place}: {problem.cause}", err=True, colour="red")
            tell(f"  {problem.fix}")
        tell(f"{counted(len(problems), 'problem')} to fix. Nothing was written.")
        raise click.exceptions.Exit(1)


@click.group(cls=_Scatterkit, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scatterkit")
def main() -> None:
    """Print, seat and score paper tournaments of Scattergories Categories.

    \b
    Everything, from a browser:
      scatterkit desk spring-open

    \b
    One game:
      scatterkit print-pads
      scatterkit score round1.xlsx

    \b
    A tournament:
      scatterkit new spring-open --players players.csv
    """


def run() -> None:
    """The program's entry point."""
    # A run makes millions of small objects and frees almost none, so collecting is wasted time.
    gc.disable()
    args = sys.argv[1:]
    if sys.platform == "win32":  # left to click, a name such as "Ca$$h" or "Who?" is expanded too
        args = [os.path.expanduser(a) if a[:2] in ("~/", "~\\") else a for a in args]  # noqa: PTH111
    try:
        main(args, prog_name="scatterkit")
    finally:
        gc.freeze()
