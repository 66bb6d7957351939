"""A battle that nobody plays, as a show."""
