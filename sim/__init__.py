"""Glowlands: a post-apocalyptic tabletop skirmish game."""
