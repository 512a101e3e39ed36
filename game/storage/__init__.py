"""Settings, the autosave, history and statistics."""
