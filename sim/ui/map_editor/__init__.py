"""The map editor. `model/` edits plain data; the rest draws it and gives it input."""
