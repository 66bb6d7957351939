"""Lay out plots that are open to the sky, and the small things that lie between them."""

from sim.content.maps import TerrainLook
from sim.mapmaking.buildings import BACK, FRONT, LEFT, RIGHT
from sim.mapmaking.draft import corners
from sim.mapmaking.plot import WRECKS_CM, Feature, Opening, Plot, ring


def _garden(plot: Plot) -> None:
    plot.floor("grass")
    gates = {FRONT: plot.doorway(), plot.rng.one_of((LEFT, RIGHT, BACK)): plot.doorway()}
    plot.enclose(plot.rng.one_of(("fence", "fence", "stonework")), gates)
    tree, weeds, *rest = plot.nooks(4)
    plot.mass("tree", plot.blob(tree, 2.4), loot=True)
    plot.mass("scrub", plot.blob(weeds, 3.6))
    plot.loot(rest[0], "crate")


def _park_wrecks(plot: Plot, look: TerrainLook, y: float, slew: float) -> None:
    """Place wrecks side by side, a leap apart, across as much of the plot as they fill."""
    step_cm = WRECKS_CM[look][1] + plot.draft.leap_cm
    count, turn = int(plot.width_cm // step_cm), 90 + plot.rng.about(slew)
    for index in range(count):
        at = (index - (count - 1) / 2) * step_cm, y + plot.rng.about(1)
        plot.wreck(look, at, turn + plot.rng.one_of((0, 180)))


def _car_park(plot: Plot) -> None:
    plot.floor("concrete")
    _park_wrecks(plot, "car", -0.5, slew=12)
    plot.line("barrier", plot.corners[2:])


def _container_stack(plot: Plot) -> None:
    plot.floor("concrete")
    _park_wrecks(plot, "container", 0, slew=0)


def _scrapyard(plot: Plot) -> None:
    plot.floor("oil")
    gates = {FRONT: plot.doorway(wider_cm=3), LEFT: plot.doorway(1, 1), RIGHT: plot.doorway(0, 0)}
    plot.enclose("fence", gates)
    _park_wrecks(plot.part((0, 0), plot.width_cm - 2, 0), "car", plot.depth_cm / 2 - 6.8, slew=10)
    for side in (-1, 1):
        plot.loot((side * (plot.width_cm / 2 - 3), 3 - plot.depth_cm / 2), "crate")


def _tank_farm(plot: Plot) -> None:
    plot.floor("concrete")
    radius_cm = min(plot.depth_cm / 2 - 1.5, plot.width_cm / 4 - 2.4)
    x = plot.width_cm / 2 - radius_cm - 1
    for side in (-1, 1):
        plot.mass("steel", ring((side * x, 0), radius_cm, radius_cm, 12))
        plot.loot((0, side * 3.4), "pipe")
    plot.line("pipe", [(radius_cm - x - 0.3, 0), (x - radius_cm + 0.3, 0)])


def _dugout(plot: Plot) -> None:
    plot.floor("mud", plot.blob((0, 0), plot.depth_cm / 2 + 2))
    posts = ring((0, 0), plot.width_cm / 2, plot.depth_cm / 2, 10)
    plot.line("sandbags", [*posts[4:], posts[0]])
    plot.loot((0, 0), "crate")


def _pen(plot: Plot) -> None:
    plot.floor("mud", plot.blob((0, 0), plot.depth_cm * 0.7, plot.width_cm / plot.depth_cm))
    look: TerrainLook = plot.rng.one_of(("tyres", "fence"))
    plot.enclose(look, {FRONT: Opening(0.5, plot.width_cm), BACK: plot.doorway()})
    plot.wreck("car", (plot.width_cm / 2 - 3.8, 0), 90 + plot.rng.about(4))
    plot.loot((3 - plot.width_cm / 2, 0), "crate")


def _outcrop(plot: Plot) -> None:
    radius_cm, side = plot.depth_cm / 2, plot.rng.sign()
    x = side * (plot.width_cm / 2 - radius_cm)
    plot.mass("scrub", plot.blob((-x, 1), radius_cm * 1.1))
    plot.mass("rock", plot.blob((x, 0), radius_cm, ragged=0.3))
    plot.mass("rock", plot.blob((x - side * radius_cm, -radius_cm / 3), radius_cm * 0.6))
    plot.loot((-side * (plot.width_cm / 2 - 1), radius_cm / 2), "crate")


def _grove(plot: Plot) -> None:
    plot.mass("scrub", plot.blob((0, 0), plot.depth_cm * 0.6, plot.width_cm / plot.depth_cm))
    for side in (-1, 1):
        at = side * (plot.width_cm / 2 - 2.5), plot.rng.about(plot.depth_cm / 3)
        plot.mass("tree", plot.blob(at, plot.rng.between(2, 2.7)), loot=True)


def _tree(plot: Plot) -> None:
    plot.mass("tree", plot.blob((0, 0), plot.width_cm / 2), loot=True)


def _boulder(plot: Plot) -> None:
    plot.mass("rock", plot.blob((0, 0), plot.depth_cm / 2, plot.width_cm / plot.depth_cm, 0.3))


def _weeds(plot: Plot) -> None:
    plot.mass("scrub", plot.blob((0, 0), plot.depth_cm * 0.7, plot.width_cm / plot.depth_cm))


def _broken_wall(plot: Plot) -> None:
    plot.mass("rubble", plot.blob((plot.width_cm / 2, 0), plot.depth_cm * 0.55))
    plot.line("brick", [plot.corners[3], *plot.corners[:2]])
    plot.loot((0, 0.5), "crate", "cabinet")


def _pipe_run(plot: Plot) -> None:
    plot.line("pipe", [plot.corners[3], *plot.corners[:2]])
    plot.loot((0, 1.5), "pipe")


def _tyre_wall(plot: Plot) -> None:
    x = plot.width_cm / 2
    plot.line("tyres", [(-x, 0.5), (0, -1), (x, 0.5)])
    plot.loot((0, 2), "crate")


def _drum_store(plot: Plot) -> None:
    plot.floor("oil", plot.blob((0, 0), plot.width_cm * 0.7))
    plot.line("drums", [plot.corners[3], *plot.corners[:2]])
    plot.loot((0.5, 1.5), "drum")


def _scrap_heap(plot: Plot) -> None:
    stretch = plot.width_cm / plot.depth_cm
    plot.mass("junk", plot.blob((2, 1), plot.depth_cm * 0.65, stretch))
    plot.mass("scrap", plot.blob((0, 0), plot.depth_cm / 2, stretch, 0.3))


def _generator(plot: Plot) -> None:
    plot.floor("plating", corners(plot.width_cm + 3, plot.depth_cm + 3))
    plot.mass("machinery", plot.corners)


def _lone_container(plot: Plot) -> None:
    plot.wreck("container", (0, 0), plot.rng.about(6))


GARDEN = Feature(_garden, (15, 21), (14, 19))
CAR_PARK = Feature(_car_park, (15, 23), (13, 14))
CONTAINER_STACK = Feature(_container_stack, (15, 26), (14, 16))
SCRAPYARD = Feature(_scrapyard, (18, 26), (20, 23))
TANK_FARM = Feature(_tank_farm, (23, 28), (11, 14))
DUGOUT = Feature(_dugout, (10, 13), (9, 11))
PEN = Feature(_pen, (15, 19), (13, 15))
OUTCROP = Feature(_outcrop, (14, 20), (9, 13))
GROVE = Feature(_grove, (13, 18), (8, 12))

DRUM_STORE = Feature(_drum_store, (5.5, 8), (3.5, 4))
SCRAP_HEAP = Feature(_scrap_heap, (7, 11), (5.5, 7))
GENERATOR = Feature(_generator, (6, 9), (4, 4.6))
TREE = Feature(_tree, (4.2, 5.2), (4.2, 5.2))
BOULDER = Feature(_boulder, (6, 10), (5, 7))
WEEDS = Feature(_weeds, (6, 10), (5, 7))
BROKEN_WALL = Feature(_broken_wall, (6, 10), (4.5, 6))
PIPE_RUN = Feature(_pipe_run, (9, 15), (3, 4))
TYRE_WALL = Feature(_tyre_wall, (6, 9), (3, 3))
LONE_CONTAINER = Feature(_lone_container, (12, 12), (5, 5))
