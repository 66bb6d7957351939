from pathlib import Path

import pytest
from pygame import Rect

from sim.battle import events as ev
from sim.storage.log import read_battle
from sim.ui.board.camera import Camera
from sim.ui.film.framing import cut_to
from sim.ui.film.script import script_of

FINISHED = Path(__file__).parents[2] / "storage/samples/format-1-finished.jsonl"


@pytest.fixture(scope="module")
def events():
    return read_battle(FINISHED).events


def shown(script, kind=object):
    return [take.event for take in script.steps if take.shown and isinstance(take.event, kind)]


def test_a_range_shows_its_turns_whole_and_stops_before_the_next(events):
    script = script_of(events, range(2, 3))
    starts = [n for n, event in enumerate(events) if isinstance(event, ev.TurnStarted)]
    assert shown(script) == list(events[starts[1] : starts[2]])
    assert len(script.steps) == starts[2]


def test_highlights_keep_every_shot_and_drop_some_walking(events):
    whole, best = (script_of(events, range(1, 99), highlights=on) for on in (False, True))
    assert shown(best, ev.Shot) == shown(whole, ev.Shot) != []
    assert len(shown(best, ev.Moved)) < len(shown(whole, ev.Moved))
    assert len(best.steps) == len(events)


def close_camera():
    camera = Camera(120, 90)
    camera.frame(Rect(0, 0, 720, 540))
    camera.zoom(2, camera.viewport.center)
    return camera


def sees(camera, place):
    return camera.viewport.collidepoint(camera.to_px(place))


def test_one_cut_serves_for_as_much_of_what_follows_as_fits():
    camera = close_camera()
    cut_to(camera, [(70, 10)], [(110, 30), (5, 85)])
    framed = camera.table_px
    assert sees(camera, (70, 10)) and sees(camera, (110, 30))
    cut_to(camera, [(110, 30)], [(5, 85)])
    assert camera.table_px == framed


def test_of_places_too_far_apart_the_first_is_shown():
    camera = close_camera()
    cut_to(camera, [(2, 2), (118, 88)], [])
    assert sees(camera, (2, 2))
