import numpy as np
import pygame
import pytest

from sim.battle import events as ev
from sim.ui.sound.cues import Cues
from sim.ui.sound.detector import Detector
from sim.ui.sound.recipes import RECIPES
from sim.ui.sound.speaker import EVENT_VOICES, VOICES, Speaker
from sim.ui.sound.synth import RATE_HZ, mixed
from tests.ui.sample_events import EVENTS, shot, table

FRAME_S = 1 / 60


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    speaker.open()
    yield speaker
    speaker.close()


def sounding():
    return sum(pygame.mixer.Channel(number).get_busy() for number in range(VOICES))


def use(speaker):
    speaker.hear(table(), EVENTS)
    speaker.ping(1, 2)
    speaker.play("victory")
    speaker.close()


def pings(loudness, seconds, detector=None):
    detector = detector or Detector()
    volumes = [detector.update(loudness, FRAME_S) for _ in range(round(seconds / FRAME_S))]
    return [volume for volume in volumes if volume]


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_gentle_and_starts_and_ends_in_silence(name):
    wave = RECIPES[name].wave()
    assert 0.05 < np.abs(wave).max() < 0.4
    assert wave[0] == wave[-1] == 0
    assert np.abs(wave[-RATE_HZ // 1000 :]).max() < 0.001
    assert abs(wave.mean()) < 0.002


def test_the_loudest_sounds_together_do_not_clip():
    loudest = sorted(RECIPES.values(), key=lambda recipe: -recipe.peak)[:VOICES]
    assert np.abs(mixed(*(recipe.wave() for recipe in loudest))).max() < 1


def test_each_kind_of_gun_has_its_own_sound():
    cues, state, heard = Cues(), table(), []
    for gun in ("pistol", "shotgun", "submachine_gun", "assault_rifle", "laser_rifle"):
        cues.of(state, shot(gun))
        heard += cues.of(state, ev.HitRolled("red.1", "blue.1", 6, {}, True))
    assert len(set(heard)) == 5


def test_every_cue_is_a_sound():
    cues, state = Cues(), table()
    assert {name for event in EVENTS for name in cues.of(state, event)} < set(RECIPES)


def test_a_speaker_opens_no_device_until_it_is_told_to():
    use(Speaker())
    assert pygame.mixer.get_init() is None


def test_with_no_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    speaker = Speaker()
    speaker.open()
    assert pygame.mixer.get_init() is None
    use(speaker)


def test_it_falls_silent_when_its_device_goes(speaker):
    speaker.hear(table(), [ev.Moved("red.1", ((5, 5), (9, 9)), 1, "walk", None)])
    pygame.mixer.quit()
    use(speaker)
    assert pygame.mixer.get_init() is None


def test_a_flood_of_events_does_not_pile_up_or_drown_the_fanfare(speaker):
    state = table()
    for _ in range(20):
        speaker.hear(state, EVENTS * 5)
    assert 0 < sounding() <= EVENT_VOICES
    speaker.play("victory")
    lengths_s = [
        sound.get_length() for n in range(VOICES) if (sound := pygame.mixer.Channel(n).get_sound())
    ]
    assert max(lengths_s) == pytest.approx(len(RECIPES["victory"].wave()) / RATE_HZ, abs=0.01)


def test_volume_scales_sounds_and_at_nothing_plays_none(speaker):
    speaker.volume = -1
    speaker.play("victory")
    assert (speaker.volume, sounding()) == (0, 0)
    speaker.volume = 0.5
    speaker.play("victory")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_the_detector_pings_louder_and_quicker_the_closer_it_comes():
    far, near = pings(0.2, 4), pings(0.9, 4)
    assert len(near) > len(far) > 0
    assert near[0] > far[0]
    assert not pings(0, 4)


def test_the_detector_hushes_while_the_player_thinks_and_wakes_on_a_move():
    detector = Detector()
    assert pings(0.8, 10, detector)
    assert not pings(0.8, 60, detector)
    assert pings(0.85, 1, detector)
