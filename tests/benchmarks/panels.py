"""What the panels cost a frame, at 1920x1080 with 24 figures and a log of 1,000 lines.

uv run python -m tests.benchmarks.panels
"""

import statistics
import time

from sim.battle.commands import Shoot
from sim.ui.hud.hud import Hud
from sim.ui.toolkit.layout import ScreenLayout
from tests.kit import blue, position, red
from tests.ui.window import Window

FRAMES = 500
LINES = 1000


def crowd():
    rows = ((red, 15), (blue, 30))
    return position(*(gang((15 + 4 * n, y), "auto_pistol") for gang, y in rows for n in range(12)))


def main():
    window = Window(crowd(), size=(1920, 1080))
    scene, canvas = window.scene, window.app.canvas
    session, layout = scene.session, ScreenLayout.of(canvas.box)
    shot = crowd().do(Shoot("red.1", "blue.1", "auto_pistol"), [2, 6, 1, 2])
    while len(session.story.entries) < LINES:
        for event in shot:
            session.story.add_event(session.state, event)
    hud = Hud(session, scene.commander, scene.board)

    def over(box):
        area = canvas.px(box)
        return lambda frame: setattr(canvas, "pointer_px", (area.centerx, area.top + frame))

    def change(_):
        session.revision += 1
        session.story.add_event(session.state, shot[2])

    cases = {
        "pointer on the table": over(layout.table),
        "pointer moving down the roster": over(layout.roster),
        "pointer moving down the card and log": over(layout.side),
        "an event in every frame": change,
    }
    for name, prepare in cases.items():
        times_ms = []
        for frame in range(FRAMES):
            canvas.pointer_px = (-1, -1)
            prepare(frame)
            canvas.begin(window.surface)
            began = time.thread_time()
            hud.update(canvas, None)
            hud.draw(canvas, layout, 0)
            times_ms.append(1000 * (time.thread_time() - began))
        median, worst = statistics.median(times_ms), statistics.quantiles(times_ms, n=100)[-1]
        print(f"{name}: median {median:.2f} ms, 99th percentile {worst:.2f} ms")


if __name__ == "__main__":
    main()
