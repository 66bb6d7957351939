"""The yardstick that makes timings comparable between machines, and how a timing is reported."""

import time


def loop_seconds():
    """The time of one loop on this machine, now."""
    start = time.perf_counter()
    sum(i * i for i in range(10**7))
    return time.perf_counter() - start


def figure(measure, value):
    """A line with a tab in it becomes a row of a table in the docs."""
    print(f"{measure}\t{value}", flush=True)
