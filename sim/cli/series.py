"""What the lab's commands share: playing a series under a progress bar."""

import os
import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from sim.lab.outcome import Outcome
from sim.lab.series import Series, play_series

#: The exit code when an error in the game has cut a battle short.
SOME_FAILED = 1
# Windows can wait on no more processes than this.
_MOST_JOBS = 60

Jobs = Annotated[
    int | None, typer.Option(min=1, max=_MOST_JOBS, metavar="J", help="One a core, unless given.")
]


def jobs_or_all(jobs: int | None) -> int:
    return jobs or min(_MOST_JOBS, os.cpu_count() or 1)


def play(series: Series, battles: int, jobs: int | None, take: Callable[[Outcome], bool]) -> None:
    follow(play_series(series, battles, jobs_or_all(jobs)), battles, take)


def follow(
    outcomes: Generator[Outcome, None, None],
    battles: int,
    take: Callable[[Outcome], bool],
    done: int = 0,
) -> None:
    """Hand each outcome to `take`, until that returns False or Ctrl-C is pressed."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with suppress(KeyboardInterrupt), bar, closing(outcomes):
        task = bar.add_task("Fighting", total=battles, completed=done)
        for outcome in outcomes:
            with uninterrupted():
                if not take(outcome):
                    return
            bar.advance(task)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits, so that no battle is counted in some totals and not in others."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
