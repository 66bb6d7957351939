"""The first screen, and the saves that it opens."""
