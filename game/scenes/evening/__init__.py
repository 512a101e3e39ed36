"""The pages of a family evening."""
