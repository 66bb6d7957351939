"""The bots: the levels of the gang AI, the baselines, and users' own."""
