"""The League's pages, and the turning over of a field's results."""
