"""Which answers are unlike their clue. It chooses what to ask, and never changes a score."""
