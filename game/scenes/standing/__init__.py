"""Where a person stands: their rating, their achievements, and what a game adds to them."""
