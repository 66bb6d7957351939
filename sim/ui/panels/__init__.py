"""Drawing what surrounds the table, in the units of the canvas."""
