"""From the pointer to commands. Offers and previews are plain data, and nothing here draws."""
