"""The stages on which a match, an evening or a season ends, and what is thrown about on them."""
