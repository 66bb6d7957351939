"""A watched battle as a show: it never changes the battle, and gives no secret away."""

from functools import cache
from itertools import cycle
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from sim.battle.dice import Fate
from sim.battle.engine import Battle
from sim.battle.events import Awaited, DiscTurned, Shot
from sim.battle.setup import HUMAN
from sim.content.library import shipped
from sim.match import play_out
from sim.storage.log import encode_log
from sim.storage.saves import latest_autosave
from sim.ui.battle.briefing import Briefing
from sim.ui.battle.modes import autosaved_play_scene, watch_scene
from sim.ui.battle.result import IntervalScene
from sim.ui.battle.spectator import Spectator
from sim.ui.playback.chances import Chances
from sim.ui.playback.demo_matches import DemoMatches, unevenness
from sim.ui.playback.event_player import SPEEDS
from sim.ui.playback.replay_session import ReplaySession
from sim.ui.playback.take_over import taken_over
from sim.ui.replay.scene import replay_scene
from tests.kit.yard import yard_setup
from tests.ui.window import LONG_FRAME_S, Window, part

SEED = 5


@cache
def skirmish():
    """Two figures a side, for three turns."""
    setup = yard_setup(SEED, ("rusher", "rusher"))
    sides = (replace(s, gang=replace(s.gang, figures=s.gang.figures[:2])) for s in setup.sides)
    return replace(setup, sides=tuple(sides), scenario=replace(setup.scenario, turns=3))


@cache
def unwatched():
    return play_out(skirmish(), SEED)


def stop_after(kind):
    events = unwatched().events
    first = next(n for n, event in enumerate(events) if isinstance(event, kind))
    return next(n for n, e in enumerate(events, 1) if n > first and isinstance(e, Awaited))


def demo():
    return Window(Battle.start(skirmish(), SEED))


def at_the_first_shot():
    window = demo()
    window.click("next_shot")
    while window.scene.session.skipping:
        window.scene.update(0.01)
    return window


def watch_out(scene, keys=(), dt_s=0.5):
    presses = cycle(keys or [None])
    while scene.session.result is None:
        if key := next(presses):
            scene.handle(pygame.Event(pygame.KEYDOWN, key=key))
        scene.update(dt_s)


def test_the_log_is_the_same_at_every_speed():
    window = demo()
    for speed in SPEEDS:
        scene = autosaved_play_scene(window.app.stage, Battle.start(skirmish(), SEED))
        scene.session.speed = speed
        watch_out(scene, dt_s=4)
        assert encode_log(scene.session.events) == encode_log(unwatched().events)


def test_the_log_is_the_same_with_pauses_steps_skips_and_the_faces_shown():
    window = demo()
    keys = [pygame.K_SPACE, None, pygame.K_PERIOD, None, pygame.K_x, pygame.K_n, None, None]
    watch_out(window.scene, [*keys, pygame.K_SPACE, pygame.K_RIGHTBRACKET, pygame.K_g, None])
    assert encode_log(window.battle.events) == encode_log(unwatched().events)


def test_the_first_turn_waits_for_the_briefing_until_that_is_skipped():
    window = demo()
    while not window.state.turn:
        window.scene.session.update(0.1)
    revision = window.scene.session.revision
    for _ in range(3):
        window.frame(dt_s=1)
    assert window.scene.session.revision == revision
    window.click("briefing")
    window.frame(dt_s=LONG_FRAME_S)
    assert "briefing" not in window.controls
    assert window.scene.session.revision > revision


def test_skipping_stops_at_the_next_shot_with_both_figures_in_view():
    window = at_the_first_shot()
    scene, shot = window.scene, window.scene.session.timing.event
    assert shot == next(event for event in unwatched().events if isinstance(event, Shot))
    window.click("pause")
    for _ in range(3):
        window.frame(dt_s=1)
    camera = scene.board.camera
    for figure in shot.figure, shot.target:
        assert camera.viewport.collidepoint(camera.to_px(window.state.figures[figure].at))


def test_the_camera_is_taken_by_zooming_and_handed_back():
    window = at_the_first_shot()
    camera = window.scene.board.camera
    followed = camera.px_per_cm
    window.click("pause")
    window.wheel("table", 3)
    window.frame(dt_s=1)
    assert camera.px_per_cm > followed
    window.click("follow")
    assert camera.px_per_cm == followed


def test_a_gang_that_is_taken_over_is_saved_and_shown_no_faces():
    window = at_the_first_shot()
    watched, gang = window.scene.session, window.state.setup.sides[1].id
    assert watched.hotspots == unwatched().result.hotspots
    window.click("faces", "take_over", f"take:{gang}")
    window.app.stage.autosaver.finish()
    assert window.scene.session.people == [gang]
    assert (part(window.scene, Spectator), window.scene.session.hotspots) == (None, ())
    saved = latest_autosave(window.folder.saves).read()
    assert saved.state.setup.side(gang).player == HUMAN
    assert saved.state.discs == window.battle.state.discs
    assert saved.fate.seed != SEED


def test_taking_over_deals_the_face_down_discs_afresh_and_keeps_those_turned():
    events = unwatched().events[: stop_after(DiscTurned)]
    deals = set()
    for seed in range(0, 1200, 100):
        battle = taken_over(events, {}, seed)
        deals.add(hot := battle.fate.hotspots)
        assert len(hot) == len(battle.state.discs) // 2
        assert all(d.hot in (None, d.id in hot) for d in battle.state.discs.values())
    assert len(deals) > 1


def test_a_replay_can_stand_anywhere_and_plays_on_to_the_same_end():
    events, stop = unwatched().events, stop_after(Shot)
    session = ReplaySession(events)
    session.seek(len(events))
    session.seek(stop + 1)
    assert session.state == Battle.resume(events[:stop]).state
    shown = []
    while session.result is None:
        shown += session.update(LONG_FRAME_S)
    assert shown == events[stop:]


def test_the_chance_to_win_ends_with_the_winner():
    scene = demo().scene
    watch_out(scene, dt_s=LONG_FRAME_S)
    result = unwatched().result
    last = part(scene, Spectator).chances.samples[-1]
    assert (last.when, last.chances[result.winner]) == (result.turns, 1)


def test_the_spectator_picks_a_replay_up_wherever_it_is_put():
    stage = Window().app.stage
    stage.push(scene := replay_scene(stage, unwatched().events, Path()))
    session = scene.session
    whole = Chances.of(session.story.start, session.events[1:])
    session.seek(stop_after(Shot))
    watch_out(scene, dt_s=LONG_FRAME_S)
    assert part(scene, Spectator).chances.samples == whole.samples
    assert not part(scene, Briefing).shown


def test_a_decided_demo_hurries_and_an_open_one_dwells_on_a_shot():
    window = at_the_first_shot()
    scene, chances = window.scene, part(window.scene, Spectator).chances
    hastes = []
    for chance in (0.6, 0.97):
        sample = chances.samples[-1]
        chances.samples[-1] = sample._replace(chances=dict.fromkeys(sample.chances, chance))
        scene.update(0)
        hastes.append(scene.session.haste)
    assert hastes[0] == 1 < hastes[1]


def test_drawn_matches_are_more_even_than_the_first_lots():
    matches = DemoMatches.of_everything()
    first = [unevenness(matches._drawn(seed)) for seed in range(8)]
    kept = [unevenness(matches.setup(seed)) for seed in range(8)]
    assert all(a <= b for a, b in zip(kept, first, strict=True)) and sum(kept) < sum(first)


def test_a_loop_shows_the_result_and_goes_on_at_the_same_speed():
    window = Window()
    stage, battle = window.app.stage, Battle.start(skirmish(), SEED)
    stage.push(first := watch_scene(stage, DemoMatches.of_everything(), battle, loop=True))
    first.session.speed = 16
    watch_out(first)
    assert isinstance(window.scene, IntervalScene)
    window.scene.update(LONG_FRAME_S)
    assert (window.scene.session.speed, window.state.turn) == (16, 0)
    assert window.scene.keeps_awake


def test_lots_are_drawn_over_every_map_gang_and_scenario():
    matches, rng = DemoMatches.of_everything(), Fate(0)
    setups = [matches.setup(rng.roll(10**6)) for _ in range(64)]
    assert {setup.map.id for setup in setups} == {*shipped("map"), "long_haul"}
    assert {setup.scenario.condition for setup in setups} == {*shipped("condition"), None}
    assert {id_ for setup in setups for id_ in setup.creatures} == set(shipped("creature"))
    assert {setup.scenario.id for setup in setups} == set(shipped("scenario"))
    assert {side.gang.id for setup in setups for side in setup.sides} == set(shipped("gang"))


@pytest.mark.parametrize("off", [{"reduced_motion": True}, {"menu_battle": False}])
def test_a_battle_begins_behind_a_quiet_menu_unless_that_is_turned_off(off):
    window = Window()
    assert window.scene.menu_battle is None
    window.scene.update(9)
    assert window.scene.menu_battle is not None
    window.app.stage.change_settings(**off)
    window.scene.update(9)
    assert window.scene.menu_battle is None


def test_a_gang_that_has_withdrawn_cannot_be_taken_over():
    window = at_the_first_shot()
    gone, staying = window.state.gangs
    window.state.gangs[gone].withdrawn = True
    window.press(pygame.K_k)
    assert [window.enabled(f"take:{gang}") for gang in (gone, staying)] == [False, True]
