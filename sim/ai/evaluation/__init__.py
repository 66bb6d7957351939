"""What figures, threats, tasks and whole positions are worth."""
