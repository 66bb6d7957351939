"""Sight, cover and paths on a table measured in centimetres. Knows no rules."""
