"""Teaches the networks by self-play: `python -m tools.train`."""
