"""Events over time, and who is asked for commands. Nothing here imports pygame."""
