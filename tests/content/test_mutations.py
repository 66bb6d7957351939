"""Any change to a valid file loads or gets a clear message."""

import tomllib
from functools import partial
from random import Random

import pytest

from sim.content.library import kind_of, load, shipped
from sim.content.reader import ContentError
from sim.storage.settings import Settings, read_settings, write_settings
from tests.content.mutants import with_a_value_changed, with_bytes_changed

SMALL_MAP = """\
name = "Small"
width_cm = 70
height_cm = 50
home_zones = [
    { name = "West", at = [6, 25], size = [12, 30] },
    { name = "East", polygon = [[58, 10], [70, 10], [70, 40], [58, 40]] },
]
terrain = [
    { kind = "wall", line = [[30, 5], [30, 15], [36, 15]], width_cm = 1, look = "brick" },
    { kind = "platform", at = [35, 40], size = [8, 4], angle = 20, hiding_place = true },
    { kind = "gap", polygon = [[20, 30], [23, 30], [22, 38]] },
]
hiding_places = [{ at = [35, 25], look = "crate" }]
fallout_areas = [{ at = [35, 25], size = [30, 30] }]
patches = [{ look = "road", line = [[0, 25], [70, 25]], width_cm = 8 }]
"""
MUTATIONS = 60


def originals(kind, path):
    if kind == "settings":
        write_settings(path, Settings(window_px=(1280, 720)))
        return [path.read_bytes()]
    if kind == "map":
        return [SMALL_MAP.encode()]
    return [source.read_bytes() for source in shipped(kind).values()]


@pytest.mark.parametrize("what", ["values", "bytes"])
@pytest.mark.parametrize("kind", ["map", "gang", "scenario", "ruleset", "personality", "settings"])
def test_a_changed_file_loads_or_gets_a_message(tmp_path, kind, what):
    random, path = Random(f"{kind} {what}"), tmp_path / "changed.toml"
    loader = read_settings if kind == "settings" else partial(load, kind)
    sources, refused = originals(kind, path), 0
    for _ in range(MUTATIONS):
        data = random.choice(sources)
        if what == "values":
            path.write_bytes(with_a_value_changed(random, tomllib.loads(data.decode())))
        else:
            path.write_bytes(with_bytes_changed(random, data))
        try:
            kind_of(path)
            assert loader(path).id == "changed"
        except ContentError as error:
            refused += 1
            assert str(error).startswith(str(path))
            assert all(p.cause and p.mend and len(str(p)) < 600 for p in error.problems)
    assert 0 < refused < MUTATIONS
