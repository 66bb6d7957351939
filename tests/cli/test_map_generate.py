"""`map generate`, and `--map generated`."""

import re

from sim.content.library import load_map
from tests.cli.running import in_own_process

SMALL = "map", "generate", "--size", "Small", "--theme", "highway"


def test_a_seed_gives_the_same_valid_file_in_any_process(glowlands, tmp_path):
    here, there = tmp_path / "here.toml", tmp_path / "there.toml"
    run = glowlands(*SMALL, "--seed", 3, "-o", here)
    assert in_own_process(*SMALL, "--seed", 3, "-o", there, PYTHONHASHSEED="5").code == 0
    assert here.read_bytes() == there.read_bytes()
    assert f"Wrote {load_map(here).name}" in run.out


def test_a_seed_drawn_by_lot_is_told_and_makes_the_map_again(glowlands, tmp_path):
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    seed = re.search(r"Seed (\d+)\.", glowlands(*SMALL, "-o", first).out)[1]
    glowlands(*SMALL, "--seed", seed, "-o", second)
    assert first.read_bytes() == second.read_bytes()


def test_a_file_is_replaced_only_by_force(glowlands, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("mine")
    run = glowlands(*SMALL, "--seed", 3, "-o", path)
    assert (run.code, path.read_text()) == (2, "mine")
    assert "--force" in run.err
    assert glowlands(*SMALL, "--seed", 3, "-o", path, "--force").code == 0
    assert load_map(path).width_cm == 100


def test_a_misspelt_theme_gets_the_nearest(glowlands):
    run = glowlands("battle", "--map", "generated:hihgway")
    assert run.code == 2
    assert "'highway'" in run.err


def test_a_picture_of_many_tables_is_refused_before_any_battle(glowlands, tmp_path):
    run = glowlands("simulate", "-n", 2, "--map", "generated", "--picture", tmp_path / "a.png")
    assert (run.code, run.out) == (2, "")
    assert "no one table" in run.err
