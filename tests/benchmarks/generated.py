"""Are generated maps valid, connected and screened? python -m tests.benchmarks.generated [N]

Seeds count up from 0, and take every theme, size, density and seating in turn.
"""

import sys
import time
from itertools import cycle, product

import numpy as np

from sim.content.library import load_ruleset
from sim.content.reader import ContentError
from sim.mapmaking.generate import DENSITIES, SIZES, generate_map
from sim.mapmaking.themes import THEMES
from tests.benchmarks.loop import figure, loop_seconds
from tests.mapmaking.quality import faults


def main(count):
    rules, seconds, failed = load_ruleset(), [], 0
    recipes = cycle(product(DENSITIES, SIZES, THEMES, (2, 4)))
    for seed, (density, size, theme, gangs) in zip(range(count), recipes, strict=False):
        start = time.process_time()
        try:
            map_ = generate_map(seed, theme, size, density, gangs, rules)
        except ContentError as error:
            found = [str(error)]
        else:
            seconds.append(time.process_time() - start)
            found = faults(map_, rules)
        if found:
            failed += 1
            print(f"Seed {seed}, {theme}, {size}, {density}, {gangs} gangs: {found}", flush=True)
    figure("Generated maps that are valid, connected and screened", f"{count - failed} of {count}")
    took = np.array(seconds) / loop_seconds()
    figure("Generating one", f"median {np.median(took):.2f} s, most {max(took):.2f} s")
    return failed


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]) if sys.argv[1:] else 500)))
