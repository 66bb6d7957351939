from typing import get_args

import numpy as np
import pygame
import pytest
import shapely

from sim.content.library import load_map
from sim.content.maps import LOOKS, GroundLook, Map, Patch, Terrain
from sim.ui.art import table
from sim.ui.art.piece_canvas import Strip
from tests.ui.art.table_painting import paint_table

SCALE = 8
SHAPES = {
    "turned box": {"at": (12, 10), "size": (5, 11), "angle": 25},
    "bent line": {"line": ((4, 5), (16, 5), (16, 5), (12, 15)), "width_cm": 2},
    "loop": {"line": ((5, 4), (18, 4), (18, 16), (5, 16), (5, 4)), "width_cm": 2},
    "hollow polygon": {"polygon": ((4, 4), (18, 5), (17, 9), (9, 9), (10, 16), (4, 15))},
}
EVERY_LOOK = [(kind, look) for kind, looks in LOOKS.items() for look in looks]


def pixels(scale=SCALE, **fields):
    map_ = Map(name="Test", width_cm=24, height_cm=20, home_zones=(), **fields)
    return pygame.surfarray.array3d(paint_table(map_, scale)).astype(int)


def covered(shape):
    x, y = (np.indices((24 * SCALE, 20 * SCALE)) + 0.5) / SCALE
    return shapely.contains_xy(shape, x, y)


def test_a_map_is_painted_the_same_every_time():
    first, second = (paint_table(load_map("motorway_nine"), 4) for _ in range(2))
    assert first.size == (480, 360)
    assert pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(second, "RGB")


def test_zooming_in_shows_the_same_picture():
    fields = {
        "terrain": (Terrain(kind="rough", look="rubble", at=(8, 8), size=(12, 12)),),
        "patches": (Patch(look="tiles", at=(16, 12), size=(12, 12)),),
    }
    # Compared in blocks half a centimetre across.
    far = pixels(8, **fields).reshape(48, 4, 40, 4, 3).mean(axis=(1, 3))
    near = pixels(24, **fields).reshape(48, 12, 40, 12, 3).mean(axis=(1, 3))
    assert np.abs(far - near).mean() < 3


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("kind", "look"), EVERY_LOOK)
def test_terrain_fills_its_shape_and_only_shadow_falls_outside(kind, look, shape):
    terrain = Terrain(kind=kind, look=look, **SHAPES[shape])
    on_dust, on_ash = (pixels(terrain=(terrain,), ground=ground) for ground in ("dust", "ash"))
    hides_the_ground = (on_dust == on_ash).all(axis=2)
    assert hides_the_ground[covered(terrain.outline().buffer(-0.5))].all()
    outside = ~covered(terrain.outline().buffer(0.2))
    assert not hides_the_ground[outside].any()
    assert (on_dust <= pixels())[outside].all()


@pytest.mark.parametrize(("kind", "look"), EVERY_LOOK)
def test_tiny_and_overhanging_terrain_can_be_painted(kind, look):
    terrain = (
        Terrain(kind=kind, look=look, cover="heavy", at=(5, 5), size=(0.1, 0.1)),
        Terrain(kind=kind, look=look, polygon=((2, 9), (20, 9), (20, 9.1))),
        Terrain(kind=kind, look=look, line=((-900, 15), (900, 15)), width_cm=2),
    )
    assert (pixels(terrain=terrain) != pixels())[:, 15 * SCALE].any(axis=1).all()


@pytest.mark.parametrize("look", LOOKS["barricade"])
def test_a_heavy_barricade_is_darker_than_a_light_one(look):
    light, heavy = (
        Terrain(kind="barricade", look=look, cover=cover, line=((4, 10), (20, 10)), width_cm=1.4)
        for cover in ("light", "heavy")
    )
    near = covered(light.outline().buffer(0.6))
    assert pixels(terrain=(heavy,))[near].mean() < 0.9 * pixels(terrain=(light,))[near].mean()


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("look", get_args(GroundLook))
def test_a_patch_stays_near_its_shape(look, shape):
    patch, ground = Patch(look=look, **SHAPES[shape]), "mud" if look == "dust" else "dust"
    changed = (pixels(ground=ground, patches=(patch,)) != pixels(ground=ground)).any(axis=2)
    assert changed[covered(patch.outline().buffer(-0.7))].mean() > 0.9
    assert not changed[~covered(patch.outline().buffer(2))].any()


def test_a_piece_painted_in_tiles_shows_no_seam(monkeypatch):
    terrain = (Terrain(kind="wall", look="brick", **SHAPES["loop"]),)
    whole = pixels(terrain=terrain)
    monkeypatch.setattr(table, "_TILE_PX", 40)
    assert (np.abs(pixels(terrain=terrain) - whole).max(axis=2) > 24).mean() < 0.002


@pytest.mark.parametrize("angle_deg", [0, 25, 200])
def test_only_the_cells_near_a_shape_are_laid(angle_deg):
    strip, near = Strip((0, 0), angle_deg, 60, 40), shapely.box(8, 3, 12, 7)
    every, few = (set(strip.cells(2, 1, s, bonded=True)) for s in (near.buffer(99), near))
    assert len(every) == 40 * 30 + 20
    assert {cell for cell in every if near.dwithin(shapely.Point(cell.at), 2)} <= few
    assert len(few) < len(every) / 7
