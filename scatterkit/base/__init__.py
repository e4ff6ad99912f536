"""Plumbing that knows nothing of the game: problems, limits, files, locks and YAML."""
