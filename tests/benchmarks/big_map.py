"""Maps with ten times the usual vertices: python -m tests.benchmarks.big_map

Each is loaded from a file and played to the end by `normal` bots, in a new process. `ragged` is
Reactor Yard with every outline roughened, as a traced map is. `crowded` is the largest table, full
of small pieces.
"""

import math
import multiprocessing
import sys
import threading
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
import shapely
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.setup import make_setup
from sim.content.library import load_map
from sim.content.map_check import vertices
from sim.content.map_writer import map_text
from sim.content.maps import TABLE_SIDES_CM, HomeZone, Map, Marker, Terrain
from sim.geometry.shapes import rounded
from sim.match import run
from tests.benchmarks.loop import figure, loop_seconds

TIMES = 10
MOST_LOAD_LOOPS = 5
MOST_MB = 500
SEED = 1


def ragged(usual):
    random, wanted = Random(SEED), TIMES * vertices(usual.terrain)
    edge_cm = sum(piece.outline().length for piece in usual.terrain)

    def roughened(piece):
        outline = piece.outline()
        count = math.ceil(wanted * outline.length / edge_cm)
        shares = [step / count for step in range(count)]
        ring = shapely.line_interpolate_point(outline.exterior, shares, normalized=True)
        while True:
            points = [
                rounded([cm + random.uniform(-0.12, 0.12) for cm in (p.x, p.y)]) for p in ring
            ]
            if shapely.Polygon(points).is_valid:
                return replace(piece, polygon=tuple(points), line=(), at=None, size=None)

    return replace(usual, terrain=tuple(map(roughened, usual.terrain)))


def crowded(usual):
    random, side_cm, corners = Random(SEED), TABLE_SIDES_CM[1], 8
    across = math.ceil(math.sqrt(TIMES * vertices(usual.terrain) / corners))
    step_cm = (side_cm - 20) / across

    def piece(column, row):
        # Two streets are left free for the home zones.
        x = (column + 0.5) * step_cm + 10 * (column > across // 3) + 10 * (column > across * 2 // 3)
        y, turn = (row + 0.5) * side_cm / across, random.random()
        angles = [(corner + turn) * math.tau / corners for corner in range(corners)]
        radii = [step_cm * random.uniform(0.17, 0.27) for _ in angles]
        points = [
            (x + r * math.cos(a), y + r * math.sin(a)) for a, r in zip(angles, radii, strict=True)
        ]
        kind = random.choices(("wall", "barricade", "platform", "gap", "rough"), (8, 4, 2, 1, 2))[0]
        return Terrain(kind=kind, polygon=tuple(map(rounded, points)))

    streets = (across // 3 + 1) * step_cm + 5, (across * 2 // 3 + 1) * step_cm + 15
    return Map(
        name="Crowded",
        width_cm=side_cm,
        height_cm=side_cm,
        home_zones=tuple(
            HomeZone(name=name, at=rounded((x, side_cm / 2)), size=(12, 36))
            for name, x in zip(("West", "East"), streets, strict=True)
        ),
        terrain=tuple(piece(column, row) for column in range(across) for row in range(across)),
        hiding_places=tuple(
            Marker(rounded((sum(streets) / 2, row * side_cm / across)))
            for row in range(across // 2 - 4, across // 2 + 4)
        ),
    )


def measure(path):
    """In loops, the load and the battle; then the turns played, and the most megabytes held."""
    process, peak = psutil.Process(), [0]

    def watch():
        while True:
            peak[0] = max(peak[0], process.memory_info().rss)
            time.sleep(0.005)

    pool, loop = Pool.load(2), loop_seconds()
    threading.Thread(target=watch, daemon=True).start()
    start = time.perf_counter()
    map_ = load_map(path)
    loaded = time.perf_counter()
    setup = make_setup(pool.rules, map_, pool.scenario, pool.draw(SEED, 2)[1], ["normal"] * 2)
    battle = Battle.start(setup, SEED)
    for _ in run(battle):
        pass
    played = time.perf_counter()
    return (loaded - start) / loop, (played - loaded) / loop, battle.state.turn, peak[0] / 1e6


def main():
    usual, missed = load_map("reactor_yard"), False
    for make in (ragged, crowded):
        map_ = make(usual)
        with TemporaryDirectory() as folder, multiprocessing.get_context("spawn").Pool(1) as pool:
            path = Path(folder) / "big.toml"
            path.write_text(map_text(map_), encoding="utf-8")
            load, battle, turns, megabytes = pool.apply(measure, [path])
        figure(
            f"A {make.__name__} map of {vertices(map_.terrain):,} vertices",
            f"Loads in {load:.1f} s, and plays {turns} turns in {battle:.0f} s; {megabytes:.0f} MB",
        )
        missed |= load > MOST_LOAD_LOOPS or megabytes > MOST_MB
    return missed


if __name__ == "__main__":
    sys.exit(main())
