"""Describe how each sound is made, and how loud it is beside the others."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sim.ui.sound.synth import Wave, after, clink, hiss, mastered, mixed, note, tone

#: The length of "steps", which is played round and round.
STEPS_S = 0.36


class Recipe(NamedTuple):
    #: Of full scale. When sounds compete, the louder is also the more important.
    peak: float
    make: Callable[[], Wave]

    def wave(self) -> Wave:
        return mastered(self.make(), self.peak)


def _gunshot(crack_hz: float, thump_hz: float, decay_s: float) -> Wave:
    return mixed(
        hiss(crack_hz / 4, crack_hz, decay_s / 4),
        0.8 * hiss(thump_hz, crack_hz / 4, decay_s),
        0.6 * tone(thump_hz * 2, decay_s * 0.6, to_hz=thump_hz / 2),
        after(0.07, 0.12 * hiss(200, 1200, decay_s, attack_s=0.01)),
    )


def _laser() -> Wave:
    beams = (tone(pitch_hz, 0.06, to_hz=pitch_hz / 9) for pitch_hz in (2300, 2420))
    return mixed(*beams, 0.4 * hiss(2500, 6000, 0.03))


def _blast() -> Wave:
    debris = (after(0.25 + 0.09 * n, 0.07 * hiss(900 + 310 * n, 4000, 0.012)) for n in range(6))
    rumble = hiss(40, 320, 0.2, attack_s=0.01)
    return mixed(0.7 * hiss(200, 3000, 0.06), rumble, 0.6 * tone(110, 0.14, to_hz=36), *debris)


def _clinks(decay_s: float, *strikes: tuple[float, float, float]) -> Wave:
    """Each strike is a time in seconds, a pitch in hertz and a strength."""
    return mixed(*(after(at_s, force * clink(hz, decay_s)) for at_s, hz, force in strikes))


def _dice() -> Wave:
    bounces = ((0, 1500, 1), (0.06, 1900, 0.7), (0.115, 1350, 0.75), (0.16, 2100, 0.45))
    return _clinks(0.005, *bounces, (0.195, 1700, 0.3), (0.22, 1600, 0.15))


def _reload() -> Wave:
    catches = _clinks(0.01, (0, 1300, 0.6), (0.2, 800, 1), (0.29, 1700, 0.8))
    return mixed(catches, after(0.05, 0.25 * hiss(1200, 3500, 0.02, attack_s=0.08)))


def _thud(pitch_hz: float, decay_s: float) -> Wave:
    return mixed(tone(pitch_hz, decay_s, to_hz=pitch_hz / 2), 0.8 * hiss(120, 1100, decay_s * 0.7))


def _steps() -> Wave:
    left, right = (mixed(_thud(hz, 0.018), 0.3 * hiss(hz * 9, 3600, 0.02)) for hz in (150, 128))
    # The silence at the end keeps the pace even when it is played again.
    return mixed(left, after(STEPS_S / 2, 0.8 * right), after(STEPS_S, left[:0]))


def _swish() -> Wave:
    return hiss(500, 2400, 0.03, attack_s=0.1)


def _blow() -> Wave:
    return mixed(0.4 * _swish(), after(0.14, mixed(_thud(190, 0.04), 0.4 * clink(950, 0.035))))


def _flip() -> Wave:
    return mixed(0.5 * hiss(1400, 5500, 0.025, attack_s=0.07), after(0.3, hiss(300, 2600, 0.012)))


def _rummage() -> Wave:
    return mixed(*(after(0.09 * n, hiss(350 + 170 * n, 2400, 0.02, 0.025)) for n in (0, 1, 3)))


def _dose() -> Wave:
    ticks = (after(0.5 * (n * n * 0.618 % 1), hiss(1800 + n, 5200, 0.0015)) for n in range(22))
    return mixed(*ticks, *(0.2 * tone(hz, 0.1, attack_s=0.1) for hz in (155, 164)))


def _injection() -> Wave:
    return mixed(hiss(2500, 6000, 0.04, 0.02), after(0.12, 0.6 * tone(520, 0.07, to_hz=900)))


def _tune(gap_s: float, decay_s: float, *pitches_hz: float) -> Wave:
    return mixed(*(after(gap_s * n, note(hz, decay_s)) for n, hz in enumerate(pitches_hz)))


RECIPES: dict[str, Recipe] = {
    "blast": Recipe(0.36, _blast),
    "shotgun": Recipe(0.3, partial(_gunshot, 3200, 75, 0.085)),
    "long_gun": Recipe(0.28, partial(_gunshot, 7000, 105, 0.065)),
    "pistol": Recipe(0.24, partial(_gunshot, 5200, 170, 0.04)),
    "submachine_gun": Recipe(0.22, partial(_gunshot, 6200, 230, 0.026)),
    "victory": Recipe(0.22, partial(_tune, 0.14, 0.34, 262, 330, 392, 523, 659, 784)),
    "defeat": Recipe(0.2, partial(_tune, 0.32, 0.38, 294, 262, 233, 147)),
    "blow": Recipe(0.2, _blow),
    "fall": Recipe(0.19, lambda: mixed(0.5 * _thud(150, 0.03), after(0.13, _thud(110, 0.06)))),
    "jam": Recipe(0.18, partial(_clinks, 0.007, (0, 2100, 1), (0.11, 1150, 0.7))),
    "dose": Recipe(0.17, _dose),
    "laser": Recipe(0.16, _laser),
    "flame": Recipe(0.16, partial(hiss, 90, 1400, 0.16, attack_s=0.06)),
    "bow": Recipe(0.15, lambda: mixed(tone(220, 0.05, to_hz=150), 0.4 * hiss(1500, 5000, 0.06))),
    "growl": Recipe(
        0.16, lambda: mixed(tone(95, 0.2, to_hz=60, attack_s=0.05), hiss(60, 420, 0.16, 0.05))
    ),
    "wind": Recipe(0.1, partial(hiss, 250, 900, 0.3, attack_s=0.35)),
    "crickets": Recipe(
        0.06, lambda: mixed(*(after(0.3 + 0.07 * n, tone(4300, 0.015)) for n in range(6)))
    ),
    "turn": Recipe(0.16, lambda: mixed(_thud(120, 0.08), _tune(0.13, 0.18, 196, 294))),
    "reload": Recipe(0.15, _reload),
    "flip": Recipe(0.14, _flip),
    "loot": Recipe(0.13, partial(_tune, 0.08, 0.08, 659, 988)),
    "panic": Recipe(0.12, partial(_tune, 0.07, 0.06, 622, 587, 440)),
    "anti_rad": Recipe(0.11, _injection),
    "throw": Recipe(0.11, _swish),
    "scan": Recipe(0.1, partial(_tune, 0.1, 0.03, 880, 1109, 1319)),
    "rummage": Recipe(0.1, _rummage),
    "dice": Recipe(0.09, _dice),
    "ping": Recipe(0.09, lambda: mixed(tone(1480, 0.04), 0.15 * tone(2960, 0.02))),
    "click": Recipe(0.08, partial(clink, 900, 0.006)),
    "steps": Recipe(0.06, _steps),
}
