"""Print docs/commands.md from the commands' own help."""

from collections.abc import Iterator

import click

from scatterkit.cli.main import main

INTRODUCTION = """\
# Commands

Generated from `--help` by `make commands`.

Exit status is 0 when done, open questions and warnings included; 1 for bad input; 2 for a wrong
call. Results go to stdout. Warnings, progress and the names of written files go to stderr.
`DECK` is a deck's file or a built-in name. Inside an event's folder, or given a file that lies in
one, commands use that event.
"""


def sections(command: click.Command, name: str, parent: click.Context | None) -> Iterator[str]:
    context = command.make_context(name, [], parent, resilient_parsing=True, terminal_width=92)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from sections(command.get_command(context, child), child, context)


if __name__ == "__main__":
    print("\n".join([INTRODUCTION, *sections(main, "scatterkit", None)]), end="")
