"""Every sound of the game, made from noise and sine waves when it is first wanted."""
