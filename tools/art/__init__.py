"""Draws the cards, portraits, tables and brand: `python -m tools.art`."""
