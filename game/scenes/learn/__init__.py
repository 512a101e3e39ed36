"""Lessons, puzzles, the daily deal, reviews and the card tracker."""
