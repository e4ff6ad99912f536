"""Fonts, text fitting, shapes and the template that every PDF shares."""
