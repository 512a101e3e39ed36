"""Drives the real app with seeded random input, and checks it after every step."""
