from sim.ui.art.table import painting_in_steps


def paint_table(map_, px_per_cm):
    """In one go, and never from the painter thread's store of paintings."""
    steps = painting_in_steps(map_, px_per_cm)
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value
