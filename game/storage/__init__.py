"""What the game keeps on disk: settings, players, the match in progress and history."""
