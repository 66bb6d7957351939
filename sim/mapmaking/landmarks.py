"""Build what stands in the middle of a table. Each is round, and blocks sight across it."""

from sim.content.maps import TerrainLook
from sim.mapmaking.buildings import SHACK
from sim.mapmaking.draft import corners
from sim.mapmaking.plot import Feature, Plot, ring

_POSTS = 16


def _memorial(plot: Plot) -> None:
    radius_cm = plot.width_cm / 2
    plot.floor("cobbles", ring((0, 0), radius_cm + 7, radius_cm + 7, 14))
    plot.mass("concrete", ring((0, 0), radius_cm, radius_cm, 8))
    _loot_round(plot, radius_cm + 2.5, 3)


def _silo(plot: Plot) -> None:
    radius_cm = plot.width_cm / 2
    plot.floor("clinker", plot.blob((0, 0), radius_cm + 8))
    plot.mass("steel", ring((0, 0), radius_cm, radius_cm, 12))
    _loot_round(plot, radius_cm + 2.5, 3)


def _fallen_bridge(plot: Plot) -> None:
    """Build a pier between the carriageways, with the fallen deck across one of them."""
    side = plot.rng.sign()
    deck = plot.part((0, side * plot.depth_cm), 0, 0, 90)
    deck.mass("rubble", deck.blob((0, 0), 4.5, stretch=1.6))
    plot.mass("concrete", corners(plot.width_cm - 1, plot.depth_cm))
    _loot_round(plot, plot.width_cm / 2 + 3.5, 2)


def _stockade(plot: Plot) -> None:
    """Build a ring of mixed walls round a shack, with a gate to each quarter."""
    rng, radius_cm = plot.rng, plot.width_cm / 2
    plot.floor("mud", ring((0, 0), radius_cm + 2, radius_cm + 2, _POSTS))
    # Turned by half a post, so that the gates open on the tracks.
    walls = plot.part((0, 0), 0, 0, 180 / _POSTS)
    posts = ring((0, 0), radius_cm, radius_cm, _POSTS)
    looks: list[TerrainLook] = rng.shuffled(("steel", "steel", "tyres", "sandbags"))
    for quarter, look in enumerate(looks):
        run = posts[quarter * _POSTS // 4 :][: _POSTS // 4]
        walls.line(look, run)
        plot.draft.chokepoints.append(walls.frame.point(*run[0]))
    SHACK.build(plot.part((0, 0), 12, 11, rng.between(0, 360)))
    _loot_round(plot, radius_cm - 3.5, 6)


def _loot_round(plot: Plot, radius_cm: float, count: int) -> None:
    for spot in ring((0, 0), radius_cm, radius_cm, count):
        plot.loot(spot, "crate", "drum")


MEMORIAL = Feature(_memorial, (9, 10), (9, 10))
SILO = Feature(_silo, (9, 11), (9, 11))
FALLEN_BRIDGE = Feature(_fallen_bridge, (10, 12), (6.5, 7.5))
STOCKADE = Feature(_stockade, (34, 38), (34, 38))
