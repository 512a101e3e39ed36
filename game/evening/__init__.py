"""An evening as a plain value: who is here, where they sit, and what they have scored."""
