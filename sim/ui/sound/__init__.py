"""Make every sound of the game from noise and sine waves, when it is first wanted."""
