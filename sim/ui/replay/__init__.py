"""Finished battles, watched again."""
