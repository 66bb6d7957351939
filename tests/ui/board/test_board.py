import math
import threading
from itertools import combinations
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from sim.battle import events as ev
from sim.ui.art import marks
from sim.ui.board import painter_thread
from sim.ui.board.board import Board
from sim.ui.board.gunfire import line_of_fire
from sim.ui.board.results import result_of
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit.canvas import Canvas
from tests.kit import blue, position, red
from tests.ui.sample_events import EVENTS, ME, YOU, table

# These only pace the battle: what they change is in the state.
UNSEEN = (ev.HidingPlaceAdded, ev.DiscPlaced, ev.ActivationEnded)
# With reduced motion, so are these.
ONLY_MOTION = (
    ev.FigureDeployed,
    ev.ActivationStarted,
    ev.DiscRemoved,
    ev.NoiseMade,
    ev.DiscDrifted,
)
SHOWN = [e for e in EVENTS if EventTiming.of(e).duration_s and not isinstance(e, UNSEEN)]


class Screen:
    def __init__(self, state, *, reduced_motion=False, painted=True):
        self.state, self.board = state, Board(state.setup)
        self.board.reduced_motion = reduced_motion
        self.canvas = Canvas(pygame.Surface((1280, 720), depth=32))
        self.draw()
        if painted:
            self.settle()

    def draw(self, timing=None):
        with self.board.framed(self.canvas, pygame.FRect(0, 0, 420, 280)) as brush:
            self.board.draw(brush, self.state, timing)
        return pygame.image.tobytes(self.canvas.surface.subsurface(0, 0, 420, 280), "RGB")

    def settle(self):
        self.board.finish_painting()
        for _ in range(100):
            picture = self.draw()
            if not self.board.animating:
                return picture
            self.board.update(self.state, [], 0.1)
        raise AssertionError("the board never came to rest")

    def pictures(self, event):
        """From early to late in an event's beat."""
        self.board.reset()
        self.board.update(self.state, [event], 0)
        timing, pictures = EventTiming.of(event), []
        for _ in range(3):
            self.board.update(self.state, [], timing.duration_s / 4)
            timing.elapsed_s += timing.duration_s / 4
            pictures.append(self.draw(timing))
        return pictures

    def colour_at(self, at):
        return self.canvas.surface.get_at([int(n) for n in self.board.camera.to_px(at)])


def overlaps(boxes):
    return [(a, b) for a, b in combinations(boxes, 2) if a.colliderect(b)]


def test_there_is_a_sample_of_every_event():
    assert {type(event) for event in EVENTS} == set(get_args(ev.Event))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_event_can_be_shown_and_then_the_board_rests(reduced_motion):
    screen = Screen(table(), reduced_motion=reduced_motion)
    for event in EVENTS:
        screen.board.update(screen.state, [event], 0.1)
        for share in (0, 0.5, 0.999, 1):
            timing = EventTiming.of(event)
            timing.elapsed_s = share * timing.duration_s
            screen.draw(timing)
            assert screen.board.animating or timing.progress == 1
    screen.settle()
    assert len(screen.board.labels) == len(Screen(table()).board.labels)


def test_whatever_is_dwelt_on_is_seen():
    state = table()
    # A glow would change every picture.
    state.discs["disc_1"] = replace(state.discs["disc_1"], hot=False)
    screen = Screen(state)
    plain = screen.draw()
    unseen = [event for event in SHOWN if set(screen.pictures(event)) == {plain}]
    assert unseen == []


def test_with_reduced_motion_it_is_seen_and_nothing_moves():
    screen = Screen(table(), reduced_motion=True)
    plain = screen.draw()
    for event in SHOWN:
        pictures = set(screen.pictures(event))
        assert len(pictures) == 1, event
        assert (pictures == {plain}) == isinstance(event, ONLY_MOTION), event


def test_a_reset_leaves_no_trace_of_events():
    screen = Screen(table(), reduced_motion=True)
    plain = screen.draw()
    screen.board.update(screen.state, EVENTS, 0)
    assert screen.draw() != plain
    screen.board.reset()
    assert screen.settle() == plain


def test_tags_and_results_never_overlap_in_a_crowd():
    crowd = [
        red((20 + 2.6 * x, 15 + 2.6 * y), panicked=True, allowance=4)
        for x in range(4)
        for y in range(3)
    ]
    screen = Screen(position(*crowd, blue((50, 30)), size=(60, 40)).state, painted=False)
    screen.board.update(screen.state, [ev.Panicked(f"red.{n}") for n in range(1, 7)], 0)
    screen.draw()
    assert len(screen.board.labels) == 12 + 6 + 1, "the last is the scale bar"
    assert overlaps(screen.board.labels) == []


def test_a_hit_ends_on_its_target_and_a_miss_well_clear():
    state = table()
    target = state.figures[YOU]
    assert line_of_fire(state, ev.HitRolled(ME, YOU, 6, {}, True))[1] == target.at
    for roll in (2, 3):
        _, end = line_of_fire(state, ev.HitRolled(ME, YOU, roll, {}, False))
        assert math.dist(end, target.at) > 2 * target.base_cm


def test_results_show_the_dice_that_were_rolled():
    state = table()
    search = result_of(state, ev.Searched(ME, "place_1", 3, 7, {}, 2), [])
    assert (search.text, search.dice, search.sides) == ("2 finds", (7,), 8)
    punch = [ev.FightRolled(ME, None, (6, 5), {}, 11), ev.FightRolled(YOU, "knife", (1, 2), {}, 3)]
    wound = result_of(state, ev.WoundRolled(YOU, (4, 2), {}, 6, 7, False), punch)
    assert (wound.text, wound.dice, wound.sides) == ("No wound", (4, 2), 4)


def test_a_disc_does_not_dim_a_wall():
    state = table()
    state.discs["disc_1"] = replace(state.discs["disc_1"], hot=None)
    covered = Screen(state)
    state = table()
    state.discs.clear()
    bare = Screen(state)
    assert covered.colour_at((47.5, 20)) == bare.colour_at((47.5, 20))
    assert covered.colour_at((43, 20)) != bare.colour_at((43, 20))


def test_signs_and_plates_differ_in_shape_and_not_only_in_colour():
    def shapes(sprites):
        dark = (pygame.mask.from_threshold(s, "black", (70, 70, 70)) for s in sprites)
        return {pygame.image.tobytes(mask.to_surface(), "RGB") for mask in dark}

    signs = get_args(marks.Sign)
    assert len(shapes(marks.icon(sign, 15) for sign in signs)) == len(signs)
    plates = [(rim, readiness) for rim in range(4) for readiness in ("ready", "acted")]
    assert len(shapes(marks.gang_sign(rim, (200,) * 3, 13, r) for rim, r in plates)) == len(plates)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_zoomed_camera_goes_to_the_action(reduced_motion):
    screen = Screen(table(), reduced_motion=reduced_motion, painted=False)
    board, camera = screen.board, screen.board.camera
    camera.keep_in_view((58, 38))
    assert not camera.gliding
    camera.zoom(3, (0, 0))
    camera.keep_in_view((58, 38))
    board.update(screen.state, [], 0.01)
    assert camera.gliding != reduced_motion
    board.update(screen.state, [], 2)
    assert camera.viewport.collidepoint(camera.to_px((58, 38)))
    assert not camera.gliding


@pytest.mark.painter
def test_frames_are_drawn_while_the_table_is_painted(monkeypatch):
    go, steps = threading.Event(), painter_thread.painting_in_steps

    def held_up(*order):
        go.wait(30)
        return steps(*order)

    monkeypatch.setattr(painter_thread, "painting_in_steps", held_up)
    screen = Screen(position(red((9, 9)), blue((20, 9)), size=(31, 21)).state, painted=False)
    sketches = {screen.draw() for _ in range(20)}
    assert screen.board.animating
    go.set()
    assert screen.settle() not in sketches


@pytest.mark.painter
def test_a_painting_that_made_way_for_another_is_taken_up_again():
    first, second = (painter_thread.PaintJob(table().setup.map, scale) for scale in (3, 2))
    first.ensure_running()
    second.ensure_running(wait=True)
    first.ensure_running(wait=True)
    assert (first.painting.size, second.painting.size) == ((180, 120), (120, 80))


def test_a_painters_failure_reaches_the_window(monkeypatch):
    def failing(*_):
        raise MemoryError

    monkeypatch.setattr(painter_thread, "painting_in_steps", failing)
    with pytest.raises(MemoryError):
        painter_thread.PaintJob(table().setup.map, 1.5).ensure_running(wait=True)
