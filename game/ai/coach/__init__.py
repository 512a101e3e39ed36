"""Hints, review, luck, lessons and puzzles: what teaches, apart from its words and screens."""
