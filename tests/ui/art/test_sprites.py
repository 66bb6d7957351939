import io
from dataclasses import replace
from typing import get_args

import pygame
import pytest
from PIL import Image

from sim.content.gangs import PHOTO, GangLook
from sim.content.kinds import Build
from sim.content.maps import PlaceLook
from sim.content.pictures import embed
from sim.ui.art.dice import die_face
from sim.ui.art.discs import DiscFace, disc_sprite, hotspot_glow
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import dead_figure, down_figure, standing_figure
from sim.ui.art.kit import Badge
from sim.ui.art.places import place_badge, place_marker
from sim.ui.art.portraits import portrait

SCALE = 8
LOOK = FigureLook("#56b4e9")


def all_differ(sprites):
    return len({pygame.image.tobytes(sprite, "RGBA") for sprite in sprites}) == len(sprites)


def solid_part(sprite):
    """Without the shadow, which is never more than half opaque."""
    return sprite.get_bounding_rect(min_alpha=160)


def test_every_part_of_a_figures_look_shows():
    looks = [
        LOOK,
        replace(LOOK, colour="#ee7433"),
        *(replace(LOOK, rim=rim) for rim in (1, 2, 3)),
        *(replace(LOOK, weapon=weapon) for weapon in ("pistol", "long_gun", "blade")),
        *(replace(LOOK, badges=(badge,)) for badge in get_args(Badge)),
        *(replace(LOOK, worn=worn) for worn in ("armour", "suit")),
        *(replace(LOOK, variant=variant) for variant in range(1, 12)),
    ]
    assert all_differ([standing_figure(look, SCALE) for look in looks])


def test_every_state_of_a_figure_shows():
    assert all_differ(
        [
            standing_figure(LOOK, SCALE),
            standing_figure(LOOK, SCALE, acted=True),
            down_figure(LOOK, SCALE),
            dead_figure(LOOK, SCALE),
            dead_figure(LOOK, SCALE, looted=True),
        ]
    )


@pytest.mark.parametrize("base_cm", [1, 2.5, 6])
def test_a_base_is_centred_and_true_to_size(base_cm):
    sprite = standing_figure(replace(LOOK, base_cm=base_cm), 20)
    assert solid_part(sprite).size == pytest.approx((base_cm * 20,) * 2, abs=1)
    assert solid_part(sprite).center == pytest.approx(sprite.get_rect().center, abs=1)


def test_facing_is_clockwise_from_east():
    rifleman = replace(LOOK, weapon="long_gun")
    east, south = (solid_part(standing_figure(rifleman, 20, facing)) for facing in (0, 90))
    assert east.right > south.right
    assert south.bottom > east.bottom


def test_near_facings_share_a_sprite():
    assert standing_figure(LOOK, SCALE, -1) is standing_figure(LOOK, SCALE, 361.5)


def test_hiding_places_differ_by_look_and_once_searched():
    sprites = []
    for searched in (False, True):
        sprites.append(place_badge(SCALE, searched=searched))
        sprites += [place_marker(x, SCALE, searched=searched) for x in get_args(PlaceLook)]
    assert all_differ(sprites)


def test_discs_differ_and_are_true_to_size():
    assert all_differ([disc_sprite(face, SCALE) for face in get_args(DiscFace)])
    assert solid_part(disc_sprite("hotspot", SCALE)).size == pytest.approx((80, 80), abs=1)


def test_the_glow_reaches_beyond_its_disc():
    assert hotspot_glow(SCALE).get_bounding_rect().width > 12 * SCALE


@pytest.mark.parametrize("value", range(1, 7))
def test_a_d6_shows_as_many_pips_as_its_value(value):
    black = pygame.mask.from_threshold(die_face(value, 48), "black", (60, 60, 60))
    pips = black.overlap_mask(pygame.mask.from_surface(die_face(value, 48)), (0, 0))
    assert len(pips.connected_components(minimum=10)) == value


def test_other_dice_show_their_numbers():
    assert all_differ([die_face(value, 24, sides=20) for value in range(1, 21)])


@pytest.mark.parametrize("paint", [standing_figure, down_figure, dead_figure])
def test_every_build_has_its_own_model_in_every_state(paint):
    assert all_differ([paint(replace(LOOK, build=build), SCALE) for build in get_args(Build)])


def test_every_faction_dresses_differently():
    looks = [replace(LOOK, faction=faction) for faction in get_args(GangLook)]
    assert all_differ([portrait(look, 40) for look in looks])


def test_a_photo_fills_the_middle_of_the_base_and_leaves_its_rim():
    file = io.BytesIO()
    Image.new("RGB", (60, 90), (255, 0, 255)).save(file, "PNG")
    look = replace(LOOK, photo=embed(file.getvalue(), PHOTO))
    for paint in (standing_figure, down_figure):
        plain, shown = paint(LOOK, 40, 90), paint(look, 40, 90)
        x, y = shown.get_rect().center
        assert tuple(shown.get_at((x, y))) == pytest.approx((255, 0, 255, 255), abs=8)
        assert shown.get_at((x + 33, y - 33)) == plain.get_at((x + 33, y - 33))


def test_a_damaged_photo_gives_way_to_the_model():
    damaged = replace(LOOK, photo="data:image/webp;base64,AAAA")
    assert not all_differ([portrait(look, 40) for look in (LOOK, damaged)])


def test_a_badge_can_be_drawn_however_small_the_table():
    assert place_badge(0.1).size == (2, 2)
