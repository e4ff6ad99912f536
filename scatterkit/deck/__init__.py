"""Decks: load, draw, rate and write."""
