"""Tournaments between bots, on duplicate deals."""
