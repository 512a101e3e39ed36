"""Finds, proves and grades the endgame puzzles."""
