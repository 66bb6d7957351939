"""The yardstick that makes timings comparable between machines."""

import time


def loop_seconds():
    """The time of one loop on this machine, now."""
    start = time.perf_counter()
    sum(i * i for i in range(10**7))
    return time.perf_counter() - start
