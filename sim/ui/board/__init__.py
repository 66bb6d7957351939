"""Drawing the table and what happens on it, in pixels, through a camera."""
