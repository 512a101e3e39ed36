"""Tiến Lên, the Vietnamese climbing card game."""

__version__ = "3.0.0"
