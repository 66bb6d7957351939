"""Events, commands, refusals and reasons, in words."""
