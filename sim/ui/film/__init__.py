"""A battle as a picture or a film, made with no display."""
