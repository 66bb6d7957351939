import os
import random
import sys
from functools import cache

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

import sim
from sim.battle import events as ev
from sim.narration.moments import key_moments
from sim.storage import replays
from sim.storage.log import encode_log, read_battle, write_log
from sim.storage.saves import saves_in
from sim.ui.battle.spectator import Spectator
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.playback.chances import Chances
from sim.ui.playback.replay_session import ReplaySession
from sim.ui.playback.story import Story
from sim.ui.replay.timeline import Timeline
from tests.samples import SAMPLE, SAMPLES
from tests.ui.app.test_monkey import find_the_menu, meddle
from tests.ui.window import LONG_FRAME_S, Window, part


@cache
def finished():
    return tuple(read_battle(SAMPLES / "format-1-finished.jsonl").events)


def replaying():
    window = Window()
    replays.keep(window.folder.replays, "played", finished())
    window.click("replays", "open:0")
    assert part(window.scene, Timeline)
    window.scene.session.paused = True
    return window


def test_any_scrubbing_shows_what_playing_straight_through_would():
    window, rng = replaying(), random.Random(1)
    session = window.scene.session
    for _ in range(8):
        session.seek(rng.choice(session.stops))
        window.frame()
        session.step()
        window.frame(dt_s=LONG_FRAME_S)
        events_so_far = finished()[: session.position]
        story = Story.of(events_so_far)
        assert session.state == sim.Battle.resume(events_so_far).state
        assert (session.story.entries, session.story.deeds) == (story.entries, story.deeds)
        assert (
            part(window.scene, Spectator).chances.samples
            == Chances.of(story.start, story.events).samples
        )
    assert encode_log(session.events) == encode_log(finished())


def test_the_timeline_is_dragged_both_ways_and_stays_open_at_its_end():
    window = replaying()
    session, box = window.scene.session, window.controls["timeline"].box
    y, turns = box.bottom - 10, []
    window.frame(
        pygame.Event(pygame.MOUSEMOTION, pos=(box.centerx, y), rel=(0, 0), buttons=(0, 0, 0))
    )
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(box.centerx, y), button=1))
    for x in (box.centerx, box.right + 50, box.left):
        window.frame(pygame.Event(pygame.MOUSEMOTION, pos=(x, y), rel=(0, 0), buttons=(1, 0, 0)))
        window.frame()
        turns.append(session.state.turn)
    assert 1 == turns[2] < turns[0] < turns[1] == finished()[-1].turns
    assert part(window.scene, Timeline)


def test_every_felling_is_a_key_moment_and_the_keys_stop_just_before_each():
    falls = [
        e for e in finished() if isinstance(e, ev.StatusChanged) and e.status in ("down", "dead")
    ]
    moments = key_moments(finished())
    assert len([moment for moment in moments if moment.kind == "felling"]) == len(falls) > 0
    window, visited = replaying(), []
    for _ in range(3):
        window.press(pygame.K_PAGEDOWN)
        visited.append(window.scene.session.position)
    assert visited == sorted({moment.position for moment in moments})[:3]
    window.press(pygame.K_COMMA)
    assert window.scene.session.position == max(
        s for s in window.scene.session.stops if s < visited[-1]
    )


@pytest.mark.parametrize("side", [0, 1])
def test_play_resumes_on_either_side_as_a_new_battle(side):
    window = replaying()
    session = window.scene.session
    session.seek(session.stops[len(session.stops) // 2])
    window.frame()
    gang, figures = [*session.state.gangs][side], session.state.copy().figures
    window.click("take_over", f"take:{gang}")
    window.app.stage.autosaver.finish()
    saved = window.scene.autosave.read()
    assert window.scene.session.people == [gang]
    assert {*saved.state.figures} == {*figures}
    assert saved.events[1 : session.position][-1] == finished()[session.position - 1]
    assert saved.fate.seed != finished()[0].seed
    (kept,) = replays.replays_in(window.folder.replays, "played")
    assert kept.save.path.read_bytes() == encode_log(finished())


def test_the_latest_fifty_are_kept_and_any_that_are_pinned(tmp_path):
    def keep(number, shelf="played"):
        replays.keep(tmp_path, shelf, [ev.TurnStarted(number)])
        for replay in replays.replays_in(tmp_path, shelf):
            turn = int(replay.save.path.read_text().split(":")[-1].strip("}\n"))
            os.utime(replay.save.path, (turn, turn))

    keep(1)
    replays.replays_in(tmp_path, "played")[0].pin(True)
    for number in (1, *range(2, 54), 53):
        keep(number)
    keep(99, "watched")
    kept = replays.replays_in(tmp_path, "played")
    assert [replay.save.path.stat().st_mtime for replay in kept] == [1, *range(53, 3, -1)]


def test_a_battle_is_kept_when_it_ends_and_its_result_leads_to_it():
    events = finished()
    last = max(n for n, event in enumerate(events) if isinstance(event, ev.Commanded))
    window = Window(sim.Battle.resume(events[:last]))
    session = window.scene.session
    session.give([events[last].command])
    window.frame(dt_s=LONG_FRAME_S)
    window.frame(dt_s=LONG_FRAME_S)
    window.app.stage.autosaver.finish()
    (kept,) = replays.replays_in(window.folder.replays, "played" if session.people else "watched")
    assert kept.save.read().result == session.result
    result = window.scene
    window.click("replays", "open:0")
    assert window.scene.session.events == session.events
    window.click("menu", "leave", "close")
    assert window.scene is result


def test_a_damaged_replay_is_named_and_can_be_pinned_and_deleted():
    window = Window()
    (shelf := window.folder.replays / "played").mkdir(parents=True)
    (shelf / "odd.jsonl").write_text("{")
    window.click("replays", "open:0")
    assert isinstance(window.scene, MessageScene)
    window.press(pygame.K_ESCAPE)
    window.click("pin:0")
    assert (shelf / "pinned" / "odd.jsonl").exists()
    window.click("delete:0", "yes")
    assert window.scene.replays == []


def dropping(path):
    window = Window()
    window.click("replays")
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    return window


def test_shift_goes_by_turns_and_the_wheel_by_commands():
    window, turns = replaying(), []
    session = window.scene.session
    for key in (*[pygame.K_PAGEDOWN] * 3, pygame.K_PAGEUP):
        window.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=pygame.KMOD_LSHIFT))
        turns.append(session.state.turn)
    assert turns == [1, 2, 3, 2]
    start = session.stops.index(session.position)
    for notches in (-1, -1, 1):
        window.wheel("timeline", notches)
    assert session.position == session.stops[start + 1]


def test_the_path_is_copied(tmp_path):
    write_log(path := tmp_path / "Mo's best.jsonl", finished())
    dropping(path).click("share", "copy_path")
    assert pygame.scrap.get_text() == str(path)


def test_a_button_saves_a_clip_of_the_last_moment_and_leaves_nothing_else():
    window = replaying()
    stage, session = window.app.stage, window.scene.session
    session.seek(next(n for n, e in enumerate(session.events) if isinstance(e, ev.Shot)) + 20)
    window.frame()
    window.click("clip")
    stage.clips.finish()
    (film,) = window.folder.clips.iterdir()
    assert stage.notice.text == f"The clip is saved as {film}"
    with Image.open(film) as picture:
        assert picture.n_frames > 10


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_a_replay_whose_name_is_not_utf8_is_shown_and_says_why_it_cannot_be_copied(tmp_path):
    write_log(path := tmp_path / "caf\udce9.jsonl", finished())
    window = dropping(path)
    window.click("share", "copy_path")
    assert "not UTF-8" in window.app.stage.notice.text


def test_a_replay_never_loads_the_bot_that_it_names(tmp_path, monkeypatch):
    (tmp_path / "friends_bot.py").write_text("class Bot: ...")
    monkeypatch.syspath_prepend(tmp_path)
    first, *rest = finished()
    sides = tuple(replace(side, player="friends_bot:Bot") for side in first.setup.sides)
    first = replace(first, setup=replace(first.setup, sides=sides))
    write_log(path := tmp_path / "shared.jsonl", [first, *rest])
    window = dropping(path)
    window.frame(dt_s=LONG_FRAME_S)
    assert part(window.scene, Timeline)
    assert "friends_bot" not in sys.modules


@pytest.mark.parametrize("path", [SAMPLE, SAMPLES / "format-1-finished.jsonl"])
def test_meddling_with_a_dropped_save_or_log_breaks_nothing(path):
    before, window, rng = path.read_bytes(), dropping(path), random.Random(2)
    session = window.scene.session
    for _ in range(40):
        meddle(window, rng)
    find_the_menu(window)
    assert session.events == read_battle(path).events
    assert path.read_bytes() == before


def test_saving_in_a_replay_keeps_the_battle_as_far_as_it_is_shown():
    window = replaying()
    session = window.scene.session
    session.seek(session.stops[30])
    window.press(pygame.K_F5)
    window.press(pygame.K_RETURN)
    (save,) = saves_in(window.folder.saves)
    assert len(save.read().events) == session.stops[30]


def test_the_faces_of_a_battle_that_can_still_be_played_are_not_shown():
    assert replaying().scene.session.hotspots == finished()[-1].hotspots
    assert ReplaySession(read_battle(SAMPLE).events).hotspots == ()
