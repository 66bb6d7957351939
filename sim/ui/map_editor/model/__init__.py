"""Editing a map, with no window: nothing here imports pygame."""
