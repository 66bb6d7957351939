"""What every shipped map promises, whatever its look."""

from itertools import permutations
from typing import get_args

import numpy as np
import pytest
import shapely
from shapely import affinity

from sim.content.layout import Layout, home_zone, packed
from sim.content.library import load_map, load_ruleset, shipped
from sim.content.map_check import map_problems
from sim.content.maps import table_of
from sim.geometry.lattice import lattice_of
from sim.geometry.shapes import polygons
from sim.geometry.sight import Bases, in_sight
from sim.geometry.table import TerrainKind

HUMAN_RADIUS_CM, BIG_RADIUS_CM = 1.25, 2.0
JUMP_CM, MOVE_CM, CONTACT_CM, MARKER_CM, DISC_CM, MOST_DISCS = 3, 5, 0.3, 3, 10, 8


@pytest.fixture(scope="module", params=list(shipped("map")))
def map_(request):
    return load_map(request.param)


def zones_of(map_):
    return [home_zone(map_, zone) for zone in range(len(map_.home_zones))]


def layout_of(map_):
    return Layout(map_, load_ruleset(), range(len(map_.home_zones)))


def loot_of(map_):
    """The markers, then the terrain that can be searched."""
    markers = [shapely.Point(marker.at).buffer(MARKER_CM / 2) for marker in map_.hiding_places]
    return np.array(markers + [piece.outline() for piece in map_.terrain if piece.hiding_place])


def test_six_maps_are_shipped_and_two_take_four_gangs():
    zones = [len(load_map(name).home_zones) for name in shipped("map")]
    assert len(zones) >= 6
    assert zones.count(4) >= 2


def test_it_is_valid(map_):
    assert list(map_problems(map_, load_ruleset())) == []


def test_it_has_every_kind_of_terrain(map_):
    assert {piece.kind for piece in map_.terrain} == set(get_args(TerrainKind))


def test_a_gang_can_deploy_out_of_sight(map_):
    layout, zones = layout_of(map_), range(len(map_.home_zones))
    spots = [layout.home_spots(zone, HUMAN_RADIUS_CM)[::7] for zone in zones]
    for ours, theirs in permutations(spots, 2):
        lookouts = Bases.on_level(theirs, HUMAN_RADIUS_CM, None)
        figures = (Bases.one(at, HUMAN_RADIUS_CM) for at in ours)
        assert np.mean([in_sight(table_of(map_), one, lookouts).any() for one in figures]) < 0.5


def test_it_plays_the_same_from_either_end(map_):
    centre = map_.width_cm / 2, map_.height_cm / 2
    first, second, *_ = zones = zones_of(map_)
    turn, table = 120 if len(zones) == 3 else 180, shapely.box(0, 0, map_.width_cm, map_.height_cm)
    loot = shapely.union_all(loot_of(map_))
    kinds = [table_of(map_).union(kind) for kind in get_args(TerrainKind)]
    for shape, twin in [(first, second), (loot, loot), *zip(kinds, kinds, strict=True)]:
        assert twin.buffer(0.25).covers(
            affinity.rotate(shape, turn, origin=centre) & table.buffer(-0.25)
        )


def test_fallout_covers_every_marker_and_most_loot_and_has_room_for_every_disc(map_):
    fallout = shapely.union_all([area.outline() for area in map_.fallout_areas])
    covered = shapely.intersects(fallout, loot_of(map_))
    assert covered[: len(map_.hiding_places)].all()
    assert covered.mean() > 0.5
    spots = layout_of(map_).disc_spots(in_fallout=True)
    assert len(packed(spots, MOST_DISCS, DISC_CM)) == MOST_DISCS


def test_its_markers_are_as_far_from_home_as_those_that_gangs_add(map_):
    markers = np.array([marker.at for marker in map_.hiding_places])
    assert layout_of(map_).far_enough_for_marker(markers).all()


def test_jumping_a_gap_saves_three_moves_or_more(map_):
    lattice = lattice_of(table_of(map_), HUMAN_RADIUS_CM)
    on_foot = lattice.weights(2, np.full(len(lattice.hops), np.inf))
    saved_cm = []
    for hop, start, end in zip(lattice.hops, lattice.hop_starts, lattice.hop_ends, strict=True):
        if 0 < hop.gap_cm <= JUMP_CM and hop.start_level is hop.end_level is None and start < end:
            from_start = np.where(np.arange(len(lattice.points)) == start, 0, np.inf)
            saved_cm.append(lattice.costs_from(from_start, on_foot)[end] - hop.length_cm)
    assert 3 * MOVE_CM <= max(saved_cm) < np.inf


def test_some_platforms_are_a_leap_apart(map_):
    hops = lattice_of(table_of(map_), HUMAN_RADIUS_CM).hops
    assert any(hop.start_level and hop.end_level and hop.off_platform_cm <= JUMP_CM for hop in hops)


def test_a_big_base_can_walk_between_all_home_zones_and_to_all_loot(map_):
    regions = polygons(table_of(map_).floor(BIG_RADIUS_CM).roomy)
    field = max(regions, key=lambda region: region.area)
    assert shapely.intersects(field, zones_of(map_)).all()
    assert shapely.dwithin(field, loot_of(map_), BIG_RADIUS_CM + CONTACT_CM).all()
