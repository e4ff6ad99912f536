"""Pads, cards and everything else that is made before play."""
