"""What the map editor and the gang builder share: undo, a draft, and files never lost."""
