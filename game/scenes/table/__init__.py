"""The table where games are played."""
