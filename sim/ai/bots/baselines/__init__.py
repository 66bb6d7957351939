"""Simple bots with one idea each, played honestly, to measure better ones against."""
