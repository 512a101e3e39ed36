"""The League: seasons of duplicate deals against a division of characters."""
