"""Choosing, editing, sharing and reading the rules."""
