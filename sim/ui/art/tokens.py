"""Sprites of everything that moves or changes during a battle.

Each is a square RGBA surface, centred on the thing that it shows and lit like the table:

    screen.blit(sprite, sprite.get_rect(center=at_px))

They are cached and shared, so copy one before changing it. Ask for a new facing rather than
rotating a sprite, which would turn its shadow too.
"""

from sim.ui.art.dice import die_face
from sim.ui.art.discs import DiscFace, disc, hotspot_glow
from sim.ui.art.figure_look import FigureLook, Worn
from sim.ui.art.figures import dead_figure, down_figure, standing_figure
from sim.ui.art.kit import Badge, Weapon
from sim.ui.art.places import place_badge, place_marker
from sim.ui.art.portraits import portrait

__all__ = [
    "Badge",
    "DiscFace",
    "FigureLook",
    "Weapon",
    "Worn",
    "dead_figure",
    "die_face",
    "disc",
    "down_figure",
    "hotspot_glow",
    "place_badge",
    "place_marker",
    "portrait",
    "standing_figure",
]
