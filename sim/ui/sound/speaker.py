"""Play sounds, if there is anything to play them on."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import numpy as np
import pygame

from sim.battle.events import Event
from sim.battle.state import State
from sim.ui.playback.event_timing import EventTiming
from sim.ui.sound.cues import Cues
from sim.ui.sound.detector import Detector
from sim.ui.sound.recipes import RECIPES, STEPS_S
from sim.ui.sound.synth import RATE_HZ

#: Events may use only some of the voices, so that a click or a fanfare always finds one.
VOICES = 5
EVENT_VOICES = 3
_NEW_IN_A_FRAME = 2
_FADE_MS = 40
# pygame raises the second if it was built without its mixer.
_NO_SOUND = (pygame.error, NotImplementedError)


class Speaker:
    """A speaker is silent until it is opened, and whenever there is no device."""

    def __init__(self) -> None:
        self._volume = 1.0
        self._voices: list[pygame.mixer.Channel] = []
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._cues = Cues()
        self._detector = Detector()

    def open(self) -> None:
        with self._device():
            # SDL converts to whatever the device wants, since no change of format is allowed.
            pygame.mixer.init(RATE_HZ, size=-16, channels=1, buffer=512, allowedchanges=0)
            self._voices = [pygame.mixer.Channel(number) for number in range(VOICES)]

    def close(self) -> None:
        if self._voices:
            self._voices, self._sounds = [], {}
            with suppress(*_NO_SOUND):
                pygame.mixer.quit()

    @property
    def volume(self) -> float:
        """The volume runs from 0 to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))

    def play(self, name: str) -> None:
        """Play one of `RECIPES`."""
        self._start(name, VOICES)

    def hear(self, state: State, events: Iterable[Event]) -> None:
        """Sound the events that have just come on show, or the loudest of them if many."""
        cued = {name: event for event in events for name in self._cues.of(state, event)}
        if cued and "steps" in self._sounds:
            # A hurried walk is over before its footsteps are.
            with self._device():
                self._sounds["steps"].fadeout(_FADE_MS)
        for name in sorted(cued, key=lambda name: -RECIPES[name].peak)[:_NEW_IN_A_FRAME]:
            times = (
                math.ceil(EventTiming.of(cued[name]).duration_s / STEPS_S) if name == "steps" else 1
            )
            self._start(name, EVENT_VOICES, times=times)

    def ping(self, loudness: float, dt_s: float) -> None:
        """Call this each frame with the active figure's detector reading, or 0 for none."""
        if volume := self._detector.update(loudness, dt_s):
            self._start("ping", EVENT_VOICES, volume)

    def _start(self, name: str, most_voices: int, volume: float = 1.0, times: int = 1) -> None:
        recipe = RECIPES[name]
        if not self._voices or not self._volume:
            return
        with self._device():
            free = [voice for voice in self._voices if not voice.get_busy()]
            if VOICES - len(free) >= most_voices:
                return
            if name not in self._sounds:
                samples = (recipe.wave() * np.iinfo(np.int16).max).astype(np.int16)
                self._sounds[name] = pygame.mixer.Sound(buffer=samples.tobytes())
            # Set on the sound, as a voice forgets its own volume whenever it starts to play.
            self._sounds[name].set_volume(volume * self._volume)
            free[0].play(self._sounds[name], loops=max(0, times - 1))

    @contextmanager
    def _device(self) -> Iterator[None]:
        try:
            yield
        except _NO_SOUND:
            self.close()
