"""The panels round the table, drawn in the units of the canvas."""
