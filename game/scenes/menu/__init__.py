"""The first screen, and the routes from it."""
