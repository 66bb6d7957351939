"""Rulesets, gangs, maps and scenarios: frozen data, read through one normalising reader."""
