"""The journey's paintings: its map, and a picture of each stop."""
