"""Decides everything that a seat is shown and may do. It needs no window, only an update."""
