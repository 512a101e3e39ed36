"""Offers each scene to a screen reader as a tree, and speaks for what only moves or appears."""
