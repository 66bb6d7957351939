"""Is a film's memory flat? python -m tests.benchmarks.film [ENDING...]

One turn of a battle is rendered, and then all of it, each in a new process. An MP4's memory
includes ffmpeg's.
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.loop import loop_seconds

MOST_GROWTH = 1.2


def glowlands(*arguments):
    """What it printed, its peak in megabytes, and its seconds of processor time."""
    command = [sys.executable, "-m", "sim", *map(str, arguments)]
    process, peak, seconds = psutil.Popen(command, stdout=subprocess.PIPE, text=True), 0, {}
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children()]
            peak = max(peak, sum(member.memory_info().rss for member in family))
            seconds |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
        time.sleep(0.1)
    assert process.returncode == 0
    return process.stdout.read().strip(), peak / 1e6, sum(seconds.values())


def main(endings):
    loop, grew = loop_seconds(), False
    with TemporaryDirectory() as folder:
        log = Path(folder, "battle.jsonl")
        glowlands("battle", "--seed", 1, "--map", "motorway_nine", "--json", "--log", log)
        for ending in endings:
            peaks = []
            for turns in ("1", "1-"):
                out = log.with_suffix(f".{ending}")
                said, peak, seconds = glowlands("render", log, "-o", out, "--turns", turns)
                made = said.rpartition(": ")[2]
                print(
                    f"{ending}: {made} Peak {peak:.0f} MB, {seconds / loop:.0f} loops", flush=True
                )
                peaks.append(peak)
            grew |= peaks[1] > MOST_GROWTH * peaks[0]
    return grew


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["gif", "webp", "mp4"]))
