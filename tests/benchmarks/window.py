"""How soon the menu shows, and what an idle table costs: python -m tests.benchmarks.window

It opens the real window, so it needs a display.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.loop import figure, loop_seconds
from tests.samples import SAMPLE

MOST_LOOPS_TO_MENU = 2
MOST_IDLE_SHARE = 0.1

# The game, but for a line when it first shows a frame.
GAME = """
import pathlib, sys
from sim.cli import main
from sim.ui.app.desktop import DesktopWindow

show = DesktopWindow.show

def first_show(window, caret_px):
    show(window, caret_px)
    print("shown", flush=True)
    DesktopWindow.show = show

DesktopWindow.show = first_show
if sys.argv[1:]:
    from sim.storage.log import read_battle
    from sim.ui.app.window import open_window
    open_window(read_battle(pathlib.Path(sys.argv[1])))
else:
    main()
"""


def run(home, *arguments, then=lambda process: None):
    """The seconds to the first frame, and whatever is measured after it."""
    command, start = [sys.executable, "-c", GAME, *arguments], time.perf_counter()
    environment = os.environ | {
        "GLOWLANDS_HOME": home,
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        # Bytecode is cached, as Python usually does, but none is there for the first start.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(Path(home, "bytecode")),
    }
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as game:
        try:
            assert game.stdout.readline().startswith(b"shown"), "the window did not open"
            return time.perf_counter() - start, then(psutil.Process(game.pid))
        finally:
            game.terminate()


def idle_share(game, seconds=10):
    def cpu_seconds():
        return sum(sum(each.cpu_times()[:2]) for each in (game, *game.children(recursive=True)))

    time.sleep(8)
    before = cpu_seconds()
    time.sleep(seconds)
    return (cpu_seconds() - before) / seconds


def main():
    with TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text("window_px = [1920, 1080]")
        loop = loop_seconds()
        first = run(home)[0] / loop
        to_menu = statistics.median(run(home)[0] for _ in range(5)) / loop
        share = run(home, SAMPLE, then=idle_share)[1] / loop
        menu_share = run(home, then=idle_share)[1] / loop
    figure("Start to the menu", f"{to_menu:.1f} s; {first:.1f} s with no bytecode cached")
    figure("An idle table at 1920x1080", f"{share:.0%} of a core (target {MOST_IDLE_SHARE:.0%})")
    figure("The menu, with a battle behind it", f"{menu_share:.0%} of a core")
    return to_menu > MOST_LOOPS_TO_MENU or share > MOST_IDLE_SHARE


if __name__ == "__main__":
    sys.exit(main())
