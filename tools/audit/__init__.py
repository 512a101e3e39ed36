"""Finds what the bots' decisions cost, kind by kind: `python -m tools.audit`."""
