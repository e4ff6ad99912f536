"""Print docs/commands.md from the commands' own help."""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator

import click

from scatterkit.cli.main import main

Option = tuple[str, str]  # as it is typed, and its help

INTRODUCTION = """\
# Commands

`make commands` generates this page. Type `scatterkit` before each command, and add `-h` or
`--help` to see examples. `scatterkit --version` gives the version.

Exit status is 0 when done, open questions and warnings included; 1 for bad input; 2 for a wrong
call. Results go to stdout. Warnings, progress and the names of written files go to stderr.
`DECK` is a deck's file or a built-in name. Inside an event's folder, or given a file that lies in
one, commands use that event.

## Shared options
"""


def commands_under(parent: click.Context) -> Iterator[click.Context]:
    if isinstance(group := parent.command, click.Group):
        for name in group.list_commands(parent):
            context = click.Context(group.get_command(parent, name), parent, name)
            yield context
            yield from commands_under(context)


def options_of(context: click.Context) -> list[Option]:
    options = [one for one in context.command.params if isinstance(one, click.Option)]
    return [record for one in options if (record := one.get_help_record(context))]


def flag(option: Option) -> str:
    return option[0].split()[0]


def shared_options(commands: Iterable[click.Context]) -> list[Option]:
    """A flag that has several meanings is shared only in its commonest, so it is never in doubt."""
    uses = Counter(option for context in commands for option in options_of(context))
    commonest: dict[str, Option] = {}
    for option, count in uses.most_common():
        if count > 1:
            commonest.setdefault(flag(option), option)
    return sorted(commonest.values())


def listed(options: list[Option]) -> str:
    formatter = click.HelpFormatter(width=100)
    formatter.write_dl(options)
    return f"```text\n{formatter.getvalue()}```\n"


def section(context: click.Context, shared: list[Option]) -> Iterator[str]:
    command, options = context.command, options_of(context)
    arguments = [piece for one in command.params for piece in one.get_usage_pieces(context)]
    names = context.command_path.split()[1:]
    yield f"#{'#' * len(names)} `{' '.join([*names, *arguments])}`\n"

    paragraphs = inspect.cleandoc(command.help).split("\n\n")
    said = [text for text in paragraphs if not text.startswith("\b")]  # those are the examples
    if flags := [f"`{flag(option)}`" for option in options if option in shared]:
        said.append(f"Shared: {', '.join(flags)}.")
    yield "\n".join(said) + "\n"
    if own := [option for option in options if option not in shared]:
        yield listed(own)


if __name__ == "__main__":
    commands = list(commands_under(click.Context(main, info_name="scatterkit")))
    shared = shared_options(commands)
    sections = [part for context in commands for part in section(context, shared)]
    print("\n".join([INTRODUCTION, listed(shared), *sections]), end="")
