"""The computer's screens for playing with phones."""
