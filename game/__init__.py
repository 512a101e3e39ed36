"""Tiến Lên, the Vietnamese climbing card game."""

__version__ = "2.0.0"
