"""Tables on which it is hard to find the way, where an AI is apt to stand about."""

from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sim.content.library import load_ruleset
from sim.content.maps import HomeZone, Map, Marker, Terrain
from sim.mapmaking.vtt.importer import import_vtt
from tests.kit.vtt import export, portal, written


def corridors(passage_cm=None):
    """Each home zone opens on the middle through two corridors, which take one base at a time."""
    passage_cm = passage_cm or 1.1 * widest_base_cm()
    width, height, half = 120, 60, passage_cm / 2
    blocks = (0, 18 - half), (18 + half, 42 - half), (42 + half, height)
    walls = [
        Terrain(kind="wall", at=(x, (top + bottom) / 2), size=(20, bottom - top))
        for x, (top, bottom) in product((32, width - 32), blocks)
    ]
    places = product((50, 60, 70), (8, 30, 52))
    return _table("corridors", width, height, walls, places)


def maze(seed=1, passage_cm=4.0):
    """A maze fills the table between the home zones. It has a few loops, and three ways in."""
    lots, columns, rows, wall_cm, margin_cm = Random(seed), 12, 9, 1.0, 22
    pitch = passage_cm + wall_cm
    cells = list(product(range(columns), range(rows)))
    # A wall is named by the two cells that it parts. Those of the margins are off the grid.
    inner = [((x, y), (x + 1, y)) for x, y in cells if x + 1 < columns]
    inner += [((x, y), (x, y + 1)) for x, y in cells if y + 1 < rows]
    walls = _standing(cells, inner, lots, loops=12)
    for x in (-1, columns - 1):
        walls += [((x, y), (x + 1, y)) for y in sorted(lots.sample(range(rows), rows - 3))]

    def centre(x, y):
        return margin_cm + (x + 0.5) * pitch, passage_cm / 2 + y * pitch

    width, height = 2 * margin_cm + columns * pitch, rows * pitch - wall_cm
    terrain = []
    for (x, y), (next_x, next_y) in walls:
        at_x, at_y = centre((x + next_x) / 2, (y + next_y) / 2)
        half_x, half_y = (wall_cm / 2, (pitch + wall_cm) / 2)[:: 1 if y == next_y else -1]
        top, bottom = max(0, at_y - half_y), min(height, at_y + half_y)
        at, size = (at_x, (top + bottom) / 2), (2 * half_x, bottom - top)
        terrain.append(Terrain(kind="wall", at=at, size=size))
    places = (centre(*cell) for cell in product((2, 5, 6, 9), (1, 7)))
    return _table("maze", width, height, terrain, places)


def dungeon(seed=1):
    """Twelve rooms joined by doors one square wide, as the Universal VTT importer makes them."""
    lots, columns, rows, side = Random(seed), 4, 3, 7
    rooms = list(product(range(columns), range(rows)))
    parting = [((x, y), (x + 1, y)) for x, y in rooms if x + 1 < columns]
    parting += [((x, y), (x, y + 1)) for x, y in rooms if y + 1 < rows]
    solid = _standing(rooms, parting, lots, loops=2)
    width, height = columns * side, rows * side
    walls, doors = [[(0, 0), (width, 0), (width, height), (0, height), (0, 0)]], []
    for room, (x, y) in parting:
        dx, dy = (0, 1) if room[1] == y else (1, 0)
        door = lots.randrange(1, side - 1)
        points = [(x * side + dx * n, y * side + dy * n) for n in (0, door, door + 1, side)]
        if (room, (x, y)) in solid:
            walls.append([points[0], points[-1]])
        else:
            walls += points[:2], points[2:]
            doors.append(portal(*points[1:3]))
    with TemporaryDirectory() as folder:
        values = export(size=(width, height), walls=walls, portals=doors)
        return import_vtt(written(Path(folder), values, "dungeon.dd2vtt")).map


def empty_table(side_cm=300):
    """There is nothing on it, and the enemy is many turns away."""
    return _table("empty", side_cm, side_cm)


def widest_base_cm():
    rules = load_ruleset()
    return max(rules.table.base_cm, *(kind.base_cm or 0 for kind in rules.kinds.values()))


def _standing(cells, walls, lots, loops):
    """The walls that are left once every cell is joined (Kruskal's way), and `loops` more go."""
    regions, left = {cell: {cell} for cell in cells}, []
    for first, second in lots.sample(walls, len(walls)):
        if second in regions[first]:
            left.append((first, second))
        else:
            joined = regions[first] | regions[second]
            regions |= dict.fromkeys(joined, joined)
    return left[loops:]


def _table(id_, width, height, terrain=(), places=()):
    zones = (
        HomeZone(name=name, at=(x, height / 2), size=(18, 30))
        for name, x in (("West", 9), ("East", width - 9))
    )
    return Map(
        id=id_,
        name=id_.title(),
        width_cm=width,
        height_cm=height,
        home_zones=tuple(zones),
        terrain=tuple(terrain),
        hiding_places=tuple(Marker(at) for at in places),
    )
