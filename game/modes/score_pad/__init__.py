"""The score pad: typing in a game of real cards, and correcting or adjusting an evening's score."""
