"""Show the campaign in the window. Every rule is the engine's: these screens only ask and show."""
