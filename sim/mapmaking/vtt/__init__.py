"""Import tables from Universal VTT files, as Dungeondraft and other map makers export them."""
