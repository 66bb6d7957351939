"""What a battle came to for one gang."""

from collections.abc import Mapping

from sim.battle.rules.scoring import leaders
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

DRAW = "A draw", theme.TEXT


def verdict_for(gang: str, scores: Mapping[str, int]) -> tuple[str, Rgb]:
    """A draw between others is a defeat."""
    if gang not in (best := leaders(scores)):
        return "Defeat", theme.DANGER
    return ("Victory", theme.RADIATION) if best == [gang] else DRAW
