"""Provide the dialogs that any screen may open."""
