"""Pictures of the table (`table`) and of what stands on it (`tokens`).

Everything is drawn in code, in centimetres, from plain arguments, and needs no display.
"""
