"""The engine: command > check > resolve > events > apply."""
