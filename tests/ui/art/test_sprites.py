import io
from dataclasses import replace
from typing import get_args

import pygame
import pytest
from PIL import Image

from sim.content.gangs import PHOTO, GangLook
from sim.content.kinds import Build
from sim.content.library import load_ruleset
from sim.content.maps import PlaceLook
from sim.content.pictures import embed
from sim.ui.art.dice import die_face
from sim.ui.art.discs import DiscFace, disc_sprite, hotspot_glow
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import dead_figure, down_figure, standing_figure
from sim.ui.art.kit import Badge, Weapon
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
        *(replace(LOOK, seed=seed) for seed in range(1, 12)),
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
    assert solid_part(sprite).bottom - sprite.height / 2 == pytest.approx(base_cm * 10, abs=3)


def test_a_figure_faces_right_or_left():
    rifleman = replace(LOOK, weapon="long_gun")
    right, left = (solid_part(standing_figure(rifleman, 20, left=way)) for way in (False, True))
    assert right.right > left.right and right.left > left.left


def test_each_weapon_gives_a_silhouette_of_its_own():
    sprites = (standing_figure(replace(LOOK, weapon=weapon), SCALE) for weapon in get_args(Weapon))
    assert all_differ([pygame.mask.from_surface(sprite).to_surface() for sprite in sprites])


def test_a_face_shows_each_injury_its_sickness_and_its_fate():
    looks = [
        LOOK,
        *(replace(LOOK, injuries=(injury,)) for injury in load_ruleset().injuries),
        *(replace(LOOK, sickness=lost) for lost in (1, 2)),
        *(replace(LOOK, health=health) for health in ("down", "dead")),
    ]
    assert all_differ([portrait(look, 48) for look in looks])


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


def test_a_photo_stands_over_the_base_and_is_the_portrait():
    file = io.BytesIO()
    Image.new("RGB", (60, 90), (255, 0, 255)).save(file, "PNG")
    look = replace(LOOK, photo=embed(file.getvalue(), PHOTO))
    plain, shown = standing_figure(LOOK, 40), standing_figure(look, 40)
    x, y = shown.get_rect().center
    for colour in shown.get_at((x, y - 100)), portrait(look, 40).get_at((20, 20)):
        assert tuple(colour) == pytest.approx((255, 0, 255, 255), abs=8)
    assert shown.get_at((x, y + 42)) == plain.get_at((x, y + 42))


def test_a_damaged_photo_gives_way_to_the_model():
    damaged = replace(LOOK, photo="data:image/webp;base64,AAAA")
    assert not all_differ([portrait(look, 40) for look in (LOOK, damaged)])


def test_a_badge_can_be_drawn_however_small_the_table():
    assert place_badge(0.1).size == (2, 2)
