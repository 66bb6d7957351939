"""A map's own picture as the ground."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from sim.content.maps import GROUND_PICTURE, Map, Terrain
from sim.content.pictures import embed
from sim.ui.art.ground_styles import plain_colour
from sim.ui.art.map_sketch import sketch
from sim.ui.art.table import sketch_table
from tests.kit.vtt import BLUE, RED, picture_bytes
from tests.ui.art.table_painting import paint_table

PROP = Terrain(kind="wall", at=(8, 10), size=(8, 8))
MAP = Map(
    name="Pictured",
    width_cm=30,
    height_cm=20,
    home_zones=(),
    terrain=(PROP,),
    picture=embed(picture_bytes(), GROUND_PICTURE),
)


def colour(surface, x_cm, y_cm):
    scale = surface.width / MAP.width_cm
    return tuple(surface.get_at((int(x_cm * scale), int(y_cm * scale))))[:3]


@pytest.mark.parametrize("draw", [paint_table, sketch_table])
def test_terrain_is_outlined_and_the_picture_shows_through(draw):
    table = draw(MAP, 20)
    assert colour(table, 2, 2) == pytest.approx(RED, abs=8)
    assert colour(table, 28, 18) == pytest.approx(BLUE, abs=8)
    assert min(colour(table, 4.13, 10)) > 180
    assert colour(table, 8, 10) == pytest.approx(RED, abs=50)


def test_terrain_that_names_a_look_is_painted():
    table = paint_table(replace(MAP, terrain=(replace(PROP, look="concrete"),)), 8)
    red, green, _ = colour(table, 8, 10)
    assert red - green < 40


def test_the_set_up_sketch_shows_the_picture():
    plan = sketch(MAP, (150, 100), ())
    (red, _, not_blue), (not_red, _, blue) = colour(plan, 2, 2), colour(plan, 28, 18)
    assert red > 3 * not_blue and blue > 3 * not_red


def test_a_path_in_a_save_is_never_read(tmp_path):
    path = tmp_path / "private.png"
    path.write_bytes(picture_bytes())
    named, plain = (paint_table(replace(MAP, picture=name), 2) for name in (str(path), None))
    assert named.get_buffer().raw == plain.get_buffer().raw


def test_the_ground_shows_through_a_transparent_picture():
    Image.new("RGBA", (30, 20)).save(clear := BytesIO(), "PNG")
    table = paint_table(replace(MAP, picture=embed(clear.getvalue(), GROUND_PICTURE)), 4)
    assert colour(table, 28, 18) == pytest.approx(plain_colour(MAP.ground), abs=8)


def test_heavy_and_light_barricades_are_traced_differently():
    light, heavy = (
        paint_table(replace(MAP, terrain=(replace(PROP, kind="barricade", cover=cover),)), 8)
        for cover in ("light", "heavy")
    )
    assert light.get_buffer().raw != heavy.get_buffer().raw
