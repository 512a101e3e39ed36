"""Builds the wheel and the double-click packages."""
