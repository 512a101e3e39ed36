"""Tools that make the game's art, sound, weights and packages."""
