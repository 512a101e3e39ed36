"""What a person earns by playing: a rating, a rank and achievements."""
