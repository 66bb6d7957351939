"""A door that is too narrow for some bases is reported before play, and stops nothing."""

import json

import pytest

from tests.content.own_files import NARROW_DOOR, put

WIDE_GANG = """
name = "Hulks"
figures = [
  { name = "Gor", quality = "average", roles = ["leader"], base_cm = 3.5 },
  { name = "Mo", quality = "average" },
]
"""
STUCK = "Hulks has bases of 3.5 cm (Gor) that are too wide to get from home zone 'west' to 'east'."


@pytest.fixture
def files():
    return put("map", "door.toml", NARROW_DOOR), put("gang", "hulks.toml", WIDE_GANG)


def test_check_names_the_kinds_and_the_figures_of_the_gangs_given(glowlands, files):
    run = glowlands("check", *files)
    assert run.code == 0
    assert "bases of 3 cm (mutant brute, killer robot, giant insect and others)" in run.out
    assert f"door.toml: warning: {STUCK}" in run.out


@pytest.mark.parametrize("command", [["battle"], ["simulate", "-n", 1, "--jobs", 1]])
def test_a_battle_is_played_after_the_warning(glowlands, files, command):
    brief = put("scenario", "brief.toml", 'name = "Brief"\nturns = 1')
    options = "--map", "door", "--scenario", brief, *["--gang", "hulks", "--ai", "rusher"] * 2
    run = glowlands(*command, *options, "--seed", 1, "--json")
    assert run.code == 0
    assert STUCK in run.err
    assert json.loads(run.out)


@pytest.mark.parametrize("command", [["play"], ["watch"], ["watch", "--loop"]])
def test_the_warning_comes_before_the_window(glowlands, files, command, monkeypatch):
    monkeypatch.setattr("sim.ui.app.window.open_window", lambda *_: None)
    assert STUCK in glowlands(*command, "--map", "door", "--gang", "hulks").err
