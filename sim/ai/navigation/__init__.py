"""Where a figure can go, how far things are, and what it would see from there."""
