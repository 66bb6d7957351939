"""Who took which enemy off its feet. Figures and guns are both credited from this."""

from collections.abc import Iterable
from typing import NamedTuple

from sim.battle import events as ev


class Felling(NamedTuple):
    victim: str
    by: str
    #: The id of the item, if it was done with a gun.
    gun: str | None


def fellings(events: Iterable[ev.Event]) -> list[Felling]:
    """Killing one who is down fells nobody, and a figure or a gun counts each enemy once."""
    gangs: dict[str, str] = {}
    fallen: set[str] = set()
    found: dict[tuple[str, str], Felling] = {}
    fired = None
    for event in events:
        match event:
            case ev.FigureDeployed():
                gangs[event.figure] = event.gang
            case ev.Shot():
                fired = event.item_id
            case ev.StatusChanged(status="standing"):
                fallen.discard(event.figure)
            case ev.StatusChanged(victim, "down" | "dead", cause, by) if victim not in fallen:
                fallen.add(victim)
                if by and gangs[by] != gangs[victim]:
                    counted = any((f.victim, f.gun) == (victim, fired) for f in found.values())
                    gun = fired if cause == "shot" and not counted else None
                    found.setdefault((victim, by), Felling(victim, by, gun))
    return list(found.values())
