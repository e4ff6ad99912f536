"""The command line. Each command parses, calls and shows; heavy imports wait until it runs."""

from scatterkit.cli.main import main

__all__ = ["main"]
