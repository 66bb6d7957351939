"""Let the player set up a battle."""
