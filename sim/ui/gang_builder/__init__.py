"""Let the player build a gang."""
