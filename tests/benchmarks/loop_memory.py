"""Whether `watch --loop` leaks: python -m tests.benchmarks.loop_memory [BATTLES]

It runs the real command at top speed, with no screen and a long time for each frame. Memory is
the resident size of the window's process and the thinker's, as each result comes up.
"""

import os
import sys
import time
from itertools import count
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.loop import figure

BATTLES = 100
SETTLED_AFTER = 10
MOST_GROWTH = 0.2
SEED = 1
FRAME_S = 0.5
# Drawing is most of the cost, so only one frame in so many is drawn.
DRAWN_EVERY = 16
THINKING_S = 0.004


def resident_mb():
    own = psutil.Process()
    others = sum(child.memory_info().rss for child in own.children(recursive=True))
    return own.memory_info().rss / 1e6, others / 1e6


def watch(battles):
    """The memory in use after each battle. An error ends it, where the game would apologise."""
    from sim.cli.window import watch
    from sim.ui.app import window
    from sim.ui.app.app import App
    from sim.ui.battle.result import IntervalScene
    from sim.ui.battle.scene import BattleScene
    from sim.ui.playback.event_player import SPEEDS

    sizes, frame, frames = [], App.frame, count()

    def hurried(app, surface, events, _):
        before = app.stage.scenes[-1]
        if isinstance(before, BattleScene):
            before.session.speed = SPEEDS[-1]
        if next(frames) % DRAWN_EVERY:
            before.update(FRAME_S)
            time.sleep(THINKING_S)
        else:
            frame(app, surface, events, FRAME_S)
        if before not in app.stage.scenes and any(
            isinstance(s, IntervalScene) for s in app.stage.scenes
        ):
            sizes.append(sum(parts := resident_mb()))
            setup = before.session.state.setup
            where = f"{setup.scenario.name} at {setup.map.name}"
            print(f"{len(sizes):3} window {parts[0]:.0f} MB, bots {parts[1]:.0f} MB: {where}")
        if len(sizes) == battles:
            app.stage.quit()

    def fail(_, error):
        raise error

    window._FRAMES_PER_S = 0
    App.frame, App.recover = hurried, fail
    watch(seed=SEED, loop=True)
    assert len(sizes) == battles, "it was stopped early"
    return sizes


def main():
    battles = int(sys.argv[1]) if sys.argv[1:] else BATTLES
    if battles <= SETTLED_AFTER:
        return f"Give more than {SETTLED_AFTER} battles"
    with TemporaryDirectory() as home:
        os.environ.update(GLOWLANDS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        start = time.perf_counter()
        sizes = watch(battles)
    tenth, last = sizes[SETTLED_AFTER - 1], sizes[-1]
    print(f"{battles} battles in {time.perf_counter() - start:.0f} s, with no error")
    held = f"{tenth:.0f} MB after the tenth, {last:.0f} MB at the end"
    figure(f"Memory in `watch --loop`, over {battles} battles", held)
    return last / tenth - 1 > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
