"""Bots. Each sees only a view, and answers with a command."""
