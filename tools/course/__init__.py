"""Measures what the strategy course's rules of thumb are worth."""
