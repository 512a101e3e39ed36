"""The words of hints, reviews, lessons and puzzles."""
