"""Let the player edit maps. `model/` edits plain data; the rest draws it and gives it input."""
