"""The journey: its stops, the aims of its matches, and how far each person has come."""
