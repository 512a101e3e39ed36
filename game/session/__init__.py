"""A match in progress, and the process in which bots think."""
