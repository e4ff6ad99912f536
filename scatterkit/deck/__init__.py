"""Decks: load, check, import and draw."""
