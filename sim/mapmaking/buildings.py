"""Lay out buildings. Each has two ways in at least, so that none is a trap."""

from functools import partial

from sim.content.maps import GroundLook, TerrainLook
from sim.geometry.shapes import between
from sim.mapmaking.plot import Feature, Opening, Plot

FRONT, RIGHT, BACK, LEFT = range(4)
_TWO_ROOMS_CM = 22


def _house(plot: Plot) -> None:
    rng = plot.rng
    look: TerrainLook = rng.one_of(("brick", "brick", "concrete"))
    plot.floor(rng.one_of(("boards", "boards", "tiles")))
    # Sides run clockwise, so doors at the same end of theirs open into different rooms.
    end = rng.one_of(((0, 0.15), (0.85, 1)))
    flank = rng.one_of((LEFT, RIGHT))
    openings = {FRONT: plot.doorway(*end), BACK: plot.doorway(*end), flank: plot.doorway(0.2, 0.8)}
    breach = plot.enclose(look, openings)[flank]
    if rng.happens(0.5):
        plot.line("sandbags", breach)
    else:
        plot.mass("rubble", plot.blob(between(*breach, 0.5), 3.6))
    if plot.width_cm >= _TWO_ROOMS_CM:
        x, y = rng.about(1), rng.sign() * plot.depth_cm / 2
        doorway = (plot.draft.passage_cm + 1) / plot.depth_cm
        plot.line(look, [(x, y), between((x, -y), (x, y), doorway)], 1)
    for nook in plot.nooks():
        plot.loot(nook, "cupboard", "cabinet")


def _corner_shop(plot: Plot) -> None:
    rng = plot.rng
    x, y = rng.sign() * plot.width_cm / 2, plot.depth_cm / 2
    inner_x, inner_y = x * rng.between(0, 0.15), y * rng.between(0.1, 0.25)
    outline = [(-x, -y), (x, -y), (x, inner_y), (inner_x, inner_y), (inner_x, y), (-x, y)]
    plot.floor("cobbles")
    plot.floor("tiles", outline)
    openings = {0: plot.doorway(0.2, 0.8, wider_cm=2), 2: plot.doorway(), 5: plot.doorway(0, 0.4)}
    plot.enclose("brick", openings, outline)
    plot.line("fence", [(inner_x, y), (x, y), (x, y - 2)])
    for nook in ((x * 0.7, 3.2 - y), (-x * 0.7, 3.2 - y), (-x * 0.5, y - 3.2)):
        plot.loot(nook, "cupboard", "cabinet")


def _ruin(plot: Plot) -> None:
    rng = plot.rng
    look: TerrainLook = rng.one_of(("brick", "concrete"))
    plot.floor("concrete")
    fallen = rng.one_of(range(4))
    for index, corner in enumerate(plot.corners):
        if index == fallen:
            plot.mass("rubble", plot.blob(between(corner, (0, 0), 0.4), 5.5, stretch=1.2))
            continue
        arms = [
            between(corner, plot.corners[other % 4], rng.between(*reach))
            for other, reach in ((index - 1, (0.14, 0.2)), (index + 1, (0.3, 0.42)))
        ]
        plot.line(look, [arms[0], corner, arms[1]])
    for nook in plot.nooks()[:3]:
        plot.loot(nook, "cupboard", "crate")


def _warehouse(plot: Plot) -> None:
    rng = plot.rng
    plot.floor(rng.one_of(("plating", "tiles")))
    side = rng.sign()
    bay = Opening(0.5 - 0.4 * side, plot.draft.passage_cm + 4)
    openings = {
        FRONT: bay,
        BACK: plot.doorway(0.3, 0.7),
        RIGHT if side > 0 else LEFT: plot.doorway(0, 1),
    }
    plot.enclose(rng.one_of(("steel", "brick")), openings)
    plot.wreck("container", (side * (3.4 - plot.width_cm / 2), plot.depth_cm / 2 - 6.9), 90)
    press = plot.part((side * plot.width_cm / 8, 0), 3.4, 6)
    press.mass("machinery", press.corners)
    for nook in plot.nooks():
        plot.loot(nook, "crate", "cabinet")


def _hut(plot: Plot, floor: GroundLook, walls: TerrainLook) -> None:
    rng = plot.rng
    plot.floor(floor)
    openings = {FRONT: plot.doorway(), rng.one_of((LEFT, RIGHT, BACK)): plot.doorway()}
    plot.enclose(walls, openings)
    for nook in plot.nooks(3)[:2]:
        plot.loot(nook, "cupboard", "crate")


def _filling_station(plot: Plot) -> None:
    side, shop_cm = plot.rng.sign(), 14
    plot.floor("concrete")
    shop = plot.part((side * (plot.width_cm - shop_cm) / 2, 0), plot.depth_cm, shop_cm, -90 * side)
    shop.floor("tiles")
    shop.enclose("concrete", {FRONT: shop.doorway(0.3, 0.7), BACK: shop.doorway()})
    for nook in shop.nooks()[:3]:
        shop.loot(nook, "cabinet", "cupboard")
    island_x = side * (7.5 - plot.width_cm / 2)
    for y in (-2.6, 2.6):
        pump = plot.part((island_x, y), 1.8, 2.8)
        pump.mass("machinery", pump.corners)
    plot.wreck("car", (island_x - side * 4, plot.rng.about(2)), 90 + plot.rng.about(5))


HOUSE = Feature(_house, (17, 29), (15, 20))
CORNER_SHOP = Feature(_corner_shop, (22, 27), (19, 24))
RUIN = Feature(_ruin, (15, 22), (14, 19))
WAREHOUSE = Feature(_warehouse, (24, 33), (19, 25))
HUT = Feature(partial(_hut, floor="tiles", walls="brick"), (12, 16), (11, 13))
SHACK = Feature(partial(_hut, floor="boards", walls="steel"), (11, 15), (10.5, 12))
FILLING_STATION = Feature(_filling_station, (29, 33), (16, 20))
