"""The command line. Each command parses, calls and shows; heavy imports wait until it runs."""
