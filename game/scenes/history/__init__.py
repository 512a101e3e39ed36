"""Past games: the list, the replay viewer and statistics."""
