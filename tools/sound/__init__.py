"""Synthesises the effects and the music: `python -m tools.sound`."""
