"""Give the map editor and the gang builder undo, drafts, and safe opening and saving."""
