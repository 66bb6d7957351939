"""Writing a map back to its file."""

import pytest
from msgspec import structs

from sim.content.library import load_map, shipped
from sim.content.map_writer import map_text
from sim.content.maps import Map
from sim.content.reader import read_document


def read_back(map_, folder):
    path = folder / f"{map_.id}.toml"
    path.write_bytes(map_text(map_).encode())
    return read_document(path, Map)


@pytest.mark.parametrize("name", shipped("map"))
def test_a_shipped_map_reads_back_the_same(name, tmp_path):
    map_ = read_document(shipped("map")[name], Map)
    assert read_back(map_, tmp_path) == map_


def test_any_text_survives_and_defaults_are_left_out(tmp_path):
    odd = {"name": 'Café "Ω" \\ 🚗', "description": "Two\nlines", "width_cm": 120.0}
    map_ = structs.replace(load_map("motorway_nine"), **odd)
    assert read_back(map_, tmp_path) == map_
    assert "\nwidth_cm" not in map_text(map_)
