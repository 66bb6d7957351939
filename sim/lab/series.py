"""A series of battles between the same bots, on as many cores as are asked for."""

import math
import multiprocessing
import signal
from collections import Counter, deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import combinations, islice, permutations
from pathlib import Path
from typing import NamedTuple

from sim.ai.bot import BotFailed
from sim.ai.roster import is_guest
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.setup import Setup, make_setup
from sim.content.gangs import Gang
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.lab.outcome import Outcome, outcome_of
from sim.match import run
from sim.storage.log import write_log

# Enough that one slow battle leaves no core idle, and few enough that memory stays flat.
_QUEUED_A_JOB = 8


class Series(NamedTuple):
    pool: Pool
    bots: tuple[str, ...]
    first_seed: int
    #: The folder for a log of each battle, if they are wanted.
    logs: Path | None = None
    #: Every side of a battle fields the same gang.
    mirror: bool = False

    def seating(self, number: int) -> tuple[Setup, tuple[int, ...]]:
        """The set-up of one battle, and the index of the bot that plays each of its sides.

        In a round, the bots take every seat at one table. Then the gangs move, and the map changes.
        """
        orders = list(permutations(range(len(self.bots))))
        round_, bot_round = divmod(number, len(orders))
        seats, gang_order = orders[bot_round], orders[round_ % len(orders)]
        gangs = self._gangs(cycle=number // len(orders) ** 2)
        seated = [gangs[gang_order[0] if self.mirror else index] for index in gang_order]
        players = [self.bots[index] for index in seats]
        map_ = self._map(number, len(orders))
        return make_setup(self.pool.rules, map_, self.pool.scenario, seated, players), seats

    def _map(self, number: int, gang_orders: int) -> Map:
        if self.pool.themes:
            return self.pool.draw_map(self.first_seed + number, len(self.bots))
        maps, round_ = self.pool.maps, number // gang_orders
        first = maps.index(self.pool.draw_map(self.first_seed, len(self.bots)))
        # A step is skipped now and then, or a map could meet only some orders of the gangs.
        skipped = round_ // math.lcm(len(maps), gang_orders)
        return maps[(first + round_ + skipped) % len(maps)]

    def _gangs(self, cycle: int) -> list[Gang]:
        """Every choice of the spare gangs takes its turn, beginning with that of the first seed."""
        pool, named = self.pool, len(self.pool.named_gangs)
        first = pool.draw_gangs(self.first_seed, len(self.bots))
        drawn = first[named:]
        others = [gang for gang in pool.spare_gangs if gang not in first]
        choices = _in_turn([*drawn, *others], len(drawn))
        return [*first[:named], *choices[cycle % len(choices)]]


def _in_turn(gangs: list[Gang], size: int) -> list[list[Gang]]:
    """Every choice of so many, ordered to keep their shares even wherever it is cut short."""
    left, played, order = list(combinations(range(len(gangs)), size)), Counter[int](), []
    while left:
        choice = min(left, key=lambda indices: sum(played[index] for index in indices))
        left.remove(choice)
        played.update(choice)
        order.append([gangs[index] for index in choice])
    return order


def play_series(series: Series, battles: int, jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes in order of seed, which are the same however many jobs there are.

    A fault of the game's own is an outcome. One in a user's bot raises `BotFailed`.
    """
    numbers, jobs = iter(range(battles)), min(jobs, battles)
    if jobs == 1:
        yield from (_play(series, number) for number in numbers)
        return
    with _workers(jobs) as workers:
        # Workers inherit this, and so are deaf to Ctrl-C even while they start.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            queue = deque(workers.submit(_play, series, n) for n in islice(numbers, jobs))
        finally:
            signal.signal(signal.SIGINT, usual)
        try:
            while queue:
                wanted = islice(numbers, _QUEUED_A_JOB * jobs - len(queue))
                queue.extend(workers.submit(_play, series, number) for number in wanted)
                yield queue.popleft().result()
        except BrokenExecutor as error:
            suspects = dict.fromkeys([*filter(is_guest, series.bots)] or series.bots)
            raise BotFailed(" or ".join(suspects), "a process that it ran in has died") from error


@contextmanager
def _workers(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Unlike a `Pool`, this notices a worker's death; but it has no way to stop one in mid-task."""
    others = multiprocessing.active_children()
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_ctrl_c) as workers:
        try:
            yield workers
        except BaseException:
            for process in multiprocessing.active_children():
                if process not in others:
                    process.terminate()
            raise


def _leave_ctrl_c() -> None:
    """To the parent, which stops the workers without a traceback from each."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(series: Series, number: int) -> Outcome:
    setup, seats = series.seating(number)
    seed = series.first_seed + number
    battle, failure = Battle.start(setup, seed), None
    try:
        deque(run(battle), maxlen=0)
    except (BotFailed, ContentError):
        _keep_log(series, battle)
        raise
    except Exception as error:
        failure = error
    _keep_log(series, battle)
    return outcome_of(battle, seats, failure)


def _keep_log(series: Series, battle: Battle) -> None:
    if series.logs:
        write_log(series.logs / f"battle-{battle.fate.seed}.jsonl", battle.events)
