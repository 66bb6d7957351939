"""Choosing which figure acts, and what it does."""
