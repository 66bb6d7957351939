"""Provide widgets, text and the theme. Nothing here knows a rule of the game."""
