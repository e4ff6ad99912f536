"""Photos of pads to written lines. It needs the `scan` extra."""
