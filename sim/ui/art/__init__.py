"""The table and its sprites, drawn in code, in centimetres, without a display.

A sprite is a square RGBA surface, centred on the thing that it shows. Sprites are cached and
shared, so copy one before changing it. Ask for a new facing rather than rotating a sprite, which
would turn its shadow too.
"""
