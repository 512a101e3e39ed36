"""Tiến Lên, the Vietnamese climbing card game."""

__version__ = "1.0.0"
