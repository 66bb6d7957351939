"""The battle screen, and the screens that it opens."""
