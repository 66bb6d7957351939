"""Gangs that live on: the after-battle phase, the camp between battles, and the rivals."""
