"""`map import`, and playing on what it writes."""

import pytest
from PIL import Image

from sim.content.library import load_map
from sim.storage.log import read_battle
from tests.kit.vtt import export, hut, portal, two_halls, written


def test_an_imported_map_is_played_and_its_log_stands_alone(glowlands, skirmish, tmp_path):
    source, table, log = written(tmp_path, two_halls()), tmp_path / "a.toml", tmp_path / "a.jsonl"
    run = glowlands("map", "import", source, "-o", table, "--scale", 5)
    assert run.code == 0
    assert "A table of 120 x 80 cm, at 5 cm a square." in run.out
    map_ = load_map(table)
    assert glowlands("battle", *skirmish, "--map", table, "--seed", 1, "--log", log).code == 0
    source.unlink()
    table.unlink()
    state = read_battle(log).state
    assert state.decider is None
    assert map_.picture and state.setup.map == map_


@pytest.mark.parametrize(
    ("flags", "made"),
    [
        ([], "1 open doorway, 1 window"),
        (["--windows"], "0 open doorways, 2 windows"),
        (["--no-windows"], "2 open doorways, 0 windows"),
    ],
)
def test_the_flags_overrule_the_choice_of_doors(glowlands, tmp_path, flags, made):
    walls, door = hut(9, 5, closed=False)
    fence = [(3, 2), (3, 8)]
    values = export(walls=[walls, fence], portals=[door, portal((3, 4), (3, 5), closed=False)])
    run = glowlands("map", "import", written(tmp_path, values), "-o", tmp_path / "a.toml", *flags)
    assert made in run.out


def test_the_labs_picture_shows_the_ground(glowlands, skirmish, tmp_path):
    table, picture = tmp_path / "a.toml", tmp_path / "falls.png"
    glowlands("map", "import", written(tmp_path, two_halls()), "-o", table)
    glowlands("simulate", "-n", 1, "--jobs", 1, *skirmish, "--map", table, "--picture", picture)
    with Image.open(picture) as image:
        left, right = image.getpixel((430, 80)), image.getpixel((630, 80))
    assert left[0] > left[2] + 40 and right[2] > right[0] + 40


def test_a_bad_file_exits_with_one_message_and_writes_nothing(glowlands, tmp_path):
    source, table = tmp_path / "cut.uvtt", tmp_path / "cut.toml"
    source.write_text('{\n"resolution": ')
    run = glowlands("map", "import", source, "-o", table)
    assert run.code == 2
    assert "cut.uvtt: line 2" in run.err
    assert not table.exists()
