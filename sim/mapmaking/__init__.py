"""Make maps from a seed, or from a file that another program wrote."""
