"""Measure every figure in the docs, and rewrite its table: python -m tests.benchmarks [TABLE...]

Stop it at any time, and run it again to go on. A table in the docs lies between `<!-- NAME -->` and
`<!-- end -->`. The window's figures need a display.
"""

import re
import subprocess
import sys
import time
from functools import partial

from sim.storage.files import write_atomically
from tests.benchmarks import campaigns, designs, fairness, lists, play, wilds
from tests.benchmarks.kept import ROOT, fingerprint, kept

PAGE = ROOT / "docs" / "performance.md"


def timings(*commands):
    """Each runs alone, in a process of its own. One that misses its target still has figures."""

    def rows(command):
        line = [sys.executable, "-m", *f"tests.benchmarks.{command}".split()]
        done = subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=False)
        found = [row.split("\t") for row in done.stdout.splitlines() if "\t" in row]
        if not found or "Traceback" in done.stderr:
            sys.exit(f"{command} failed:\n{done.stderr}")
        return found

    yield "Measure", "Figure", "Benchmark"
    for command in commands:
        for row in kept(partial(rows, command), fingerprint("sim", "assets", "maps"), command):
            yield *row, f"`{command}`"


TABLES = {
    "pacing": play.pacing,
    "altered_bots": play.altered_bots,
    "gangs": fairness.gangs,
    "first_seats": fairness.first_seats,
    "many_seats": fairness.many_seats,
    "lists": lists.finalists,
    "designs": designs.designs,
    "creatures": wilds.creatures,
    "missions": wilds.missions,
    "campaigns": campaigns.outcomes,
    "farming": campaigns.farming,
    "levels": play.levels,
    "awkward_tables": play.awkward_tables,
    "win_chance": partial(timings, "win_chance 90 --check"),
    "speed": partial(timings, "battle 6", "big_map", "generated 90"),
    "window": partial(timings, "frames 1", "seek", "loop_memory 20", "window"),
}


def markdown(headings, *rows):
    lines = (headings, ["---"] * len(headings), *rows)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def rewritten(text, name, table):
    marked = rf"(?s)(<!-- {name} -->\n).*?(?=<!-- end -->)"
    text, places = re.subn(marked, lambda found: f"{found[1]}\n{table}\n", text)
    if places != 1:
        sys.exit(f"{PAGE.name} has {places} places for the table {name}")
    return text


def main(names):
    if unknown := set(names) - TABLES.keys():
        sys.exit(f"There is no table {min(unknown)}. They are: {', '.join(TABLES)}")
    start = time.monotonic()
    for name in names or TABLES:
        table = markdown(*TABLES[name]())
        write_atomically(PAGE, rewritten(PAGE.read_text(encoding="utf-8"), name, table).encode())
        print(f"{name}, after {(time.monotonic() - start) / 60:.1f} minutes\n{table}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
