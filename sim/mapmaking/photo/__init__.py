"""Make a map of a photo of a real table."""
