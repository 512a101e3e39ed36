"""Measures the League, and par in the rating, with bots standing in for the player."""
