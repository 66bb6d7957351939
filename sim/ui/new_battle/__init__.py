"""The screen on which a battle is chosen."""
