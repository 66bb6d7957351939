"""Are generated maps valid, connected and screened? python -m tests.benchmarks.generated [N]

Seeds count up from 0, and take every theme, size, density and seating in turn.
"""

import statistics
import sys
import time
from collections import defaultdict
from itertools import cycle, product

from sim.content.library import load_ruleset
from sim.content.reader import ContentError
from sim.mapmaking.generate import DENSITIES, SIZES, generate_map
from sim.mapmaking.themes import THEMES
from tests.benchmarks.loop import loop_seconds
from tests.mapmaking.quality import faults


def main(count):
    rules, seconds, failed = load_ruleset(), defaultdict(list), 0
    recipes = cycle(product(DENSITIES, SIZES, THEMES, (2, 4)))
    for seed, (density, size, theme, gangs) in zip(range(count), recipes, strict=False):
        start = time.process_time()
        try:
            map_ = generate_map(seed, theme, size, density, gangs, rules)
        except ContentError as error:
            found = [str(error)]
        else:
            seconds[size, gangs].append(time.process_time() - start)
            found = faults(map_, rules)
        if found:
            failed += 1
            print(f"Seed {seed}, {theme}, {size}, {density}, {gangs} gangs: {found}", flush=True)
        if (seed + 1) % 50 == 0:
            print(f"{seed + 1} so far", flush=True)
    print(f"{count - failed} of {count} are valid, connected and screened.")
    print(f"Seconds of processor time a map, where one loop is {loop_seconds():.2f} s:")
    for (size, gangs), times in seconds.items():
        print(
            f"  {size}, {gangs} gangs: median {statistics.median(times):.2f}, most {max(times):.2f}"
        )
    return failed


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]) if sys.argv[1:] else 500)))
