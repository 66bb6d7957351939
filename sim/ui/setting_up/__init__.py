"""The cards of the set-up screen."""
