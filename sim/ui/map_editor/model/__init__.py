"""Edit a map with no window: nothing here imports pygame."""
