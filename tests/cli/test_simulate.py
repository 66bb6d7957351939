"""What `simulate` prints and writes."""

import csv
import json

import pytest
from PIL import Image

from sim.lab import series

RUSHERS = "--seed", 10, "--jobs", 1, "--ai", "rusher", "--ai", "rusher"


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@pytest.fixture
def raise_at(monkeypatch):
    def arrange(seed, error, run=series.run):
        def faulty(battle):
            if battle.fate.seed == seed:
                raise error
            return run(battle)

        monkeypatch.setattr(series, "run", faulty)

    return arrange


def test_ctrl_c_gives_the_battles_so_far_marked_as_partial(glowlands, skirmish, raise_at, tmp_path):
    raise_at(12, KeyboardInterrupt)
    code, out, _ = glowlands("simulate", *RUSHERS, *skirmish, "--json", "--csv", tmp_path / "c")
    assert (code, json.loads(out)["battles"], json.loads(out)["partial"]) == (130, 2, True)
    marks = [(row["seed"], row["series"]) for row in rows_of(tmp_path / "c")]
    assert marks == [("10", "partial"), ("11", "partial")]


def test_ctrl_c_before_any_battle_ends_is_no_error(glowlands, skirmish, raise_at, tmp_path):
    raise_at(10, KeyboardInterrupt)
    run = glowlands("simulate", *RUSHERS, *skirmish, "--picture", tmp_path / "fell.png")
    assert run.out.startswith("PARTIAL: stopped after 0 of 100")
    with Image.open(tmp_path / "fell.png") as picture:
        assert picture.format == "PNG"


def test_a_battle_that_fails_is_named_and_the_rest_go_on(glowlands, skirmish, raise_at):
    raise_at(11, ValueError("oh"))
    code, out, _ = glowlands("simulate", "-n", 3, *RUSHERS, *skirmish)
    assert (code, out[:9]) == (1, "2 battles")
    assert "seed 11, motorway_nine, rats (rusher) v crows (rusher): ValueError: oh" in out


def test_mirror_matches_judge_zones_and_not_gangs(glowlands, skirmish, tmp_path):
    options = "-n", 4, "--mirror", "--json", "--csv", tmp_path / "c"
    result = json.loads(glowlands("simulate", *options, *RUSHERS, *skirmish).out)
    gangs = [(row["gang_1"], row["gang_2"]) for row in rows_of(tmp_path / "c")]
    assert gangs == [("rats", "rats")] * 2 + [("crows", "crows")] * 2
    assert result["by_gang"] == []
    assert [(zone["battles"], zone["holds"]) for zone in result["by_zone"]] == [(4, True)] * 2
