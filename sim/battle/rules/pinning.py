"""Being pinned, by a hit that does not wound or by the shock of a hotspot."""

from typing import Literal

from sim.battle.events import Events, Pinned
from sim.battle.state import Figure


def pin(figure: Figure, lost_ap: int, cause: Literal["shot", "shock"]) -> Events:
    """Pins do not add up. They leave the allowance alone, so they make nobody sick."""
    if lost_ap and figure.standing and not figure.pinned_ap:
        yield Pinned(figure.id, lost_ap, cause)
