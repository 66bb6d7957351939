"""The stack of screens, and what they share."""
