"""The window. The only package that imports pygame."""

import os

# Set before anything here imports pygame, whose greeting would spoil the command line's output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
