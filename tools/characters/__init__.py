"""Measures the characters: that each has its habits, and how strong each is."""
