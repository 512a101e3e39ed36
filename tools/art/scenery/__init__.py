"""The table at each stop of the journey, and what lies behind it."""
