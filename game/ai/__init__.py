"""Bots, their search and the coach. They see only a seat's view."""
