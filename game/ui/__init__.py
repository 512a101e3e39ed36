"""Sprites, layout, widgets, theme and sound."""
