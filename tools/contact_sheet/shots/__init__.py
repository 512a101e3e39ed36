"""The states to be shown. Each module here has `SHOTS`: a name, and how to get there."""
