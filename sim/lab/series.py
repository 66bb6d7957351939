"""A series of battles between the same bots, on as many cores as are asked for."""

import math
import multiprocessing
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice, starmap
from pathlib import Path
from typing import Literal, NamedTuple

from sim.ai.bot import Bot, BotFailed
from sim.ai.bots.levels import LEVELS
from sim.ai.bots.registry import is_user_bot
from sim.ai.bots.worker import follow_parent
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.seeds import SEEDS
from sim.battle.setup import Setup, make_setup
from sim.content.gangs import Gang
from sim.content.maps import Map
from sim.content.personalities import Personality
from sim.content.reader import ContentError
from sim.lab import rota
from sim.lab.keeping import keep
from sim.lab.outcome import Outcome, outcome_of
from sim.match import bots_of, run
from sim.storage.log import encode_log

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
    #: What two sides are compared for. Each seed is then played twice, with those swapped.
    compared: Literal["bots", "gangs"] | None = None
    #: One for each bot, which must then be a level. They need be in no file.
    personalities: tuple[Personality, ...] = ()

    def seed(self, number: int) -> int:
        return (self.first_seed + (number // 2 if self.compared else number)) % SEEDS

    def log(self, number: int) -> Path | None:
        return self.logs / f"battle-{self.seed(number)}.jsonl" if self.logs else None

    def seating(self, number: int) -> tuple[Setup, tuple[int, ...]]:
        """The set-up of one battle, and the index of the bot that plays each of its sides."""
        sides = len(self.bots)
        gang_order, seats = rota.orders(sides, number)
        gang_order = seats if self.compared == "gangs" else gang_order
        gangs = self._gangs(number // rota.round_length(sides))
        seated = [gangs[gang_order[0] if self.mirror else index] for index in gang_order]
        players = [self.bots[index] for index in seats]
        map_, scenario = self._map(number), self.pool.draw_scenario(self.seed(number))
        return make_setup(self.pool.rules, map_, scenario, seated, players), seats

    def players(self, setup: Setup, seats: Sequence[int]) -> dict[str, Bot]:
        """The bot of each gang, for one `seating`."""
        if not self.personalities:
            return bots_of(setup)
        return {
            side.id: LEVELS[self.bots[index]][0](self.personalities[index])
            for side, index in zip(setup.sides, seats, strict=True)
        }

    def _map(self, number: int) -> Map:
        """The bots take every seat at one table, and then the next comes up."""
        sides = len(self.bots)
        if self.pool.themes:
            return self.pool.draw_map(self.seed(number), sides)
        maps, table = self.pool.maps, number // sides
        first = maps.index(self.pool.draw_map(self.first_seed, sides))
        # A step is skipped now and then, or a map could meet only some of the gangs.
        skipped = table // math.lcm(len(maps), sides)
        return maps[(first + table + skipped) % len(maps)]

    def _gangs(self, round_: int) -> list[Gang]:
        """Every choice of the spare gangs takes its turn, beginning with that of the first seed."""
        pool, named = self.pool, len(self.pool.named_gangs)
        first = pool.draw_gangs(self.first_seed, len(self.bots))
        spare = [*first[named:], *(gang for gang in pool.spare_gangs if gang not in first)]
        choices = rota.choices_in_turn(len(spare), len(first) - named)
        return [*first[:named], *(spare[index] for index in choices[round_ % len(choices)])]


def play_series(series: Series, battles: int, jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes in order of seed, which are the same however many jobs there are.

    A fault of the game's own is an outcome. One in a user's bot raises `BotFailed`.
    """
    games = ((series, number) for number in range(battles))
    return play_battles(games, min(jobs, battles), series.bots)


def play_battles(
    battles: Iterable[tuple[Series, int]],
    jobs: int,
    bots: Sequence[str],
    most_ahead: int | None = None,
) -> Generator[Outcome, None, None]:
    """The outcomes in order, of battles that are each given by a series and a number in it.

    No battle is asked for until all but `most_ahead` of those before it have been handed back.
    """
    waiting, ahead = iter(battles), _QUEUED_A_JOB * jobs
    ahead = min(ahead, most_ahead or ahead)
    if jobs <= 1:
        yield from starmap(_play, waiting)
        return
    with _workers(jobs) as workers:
        # Workers inherit this, and so are deaf to Ctrl-C even while they start.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            queue = deque(workers.submit(_play, *b) for b in islice(waiting, min(jobs, ahead)))
        finally:
            signal.signal(signal.SIGINT, usual)
        try:
            while queue:
                wanted = islice(waiting, ahead - len(queue))
                queue.extend(workers.submit(_play, *battle) for battle in wanted)
                yield queue.popleft().result()
        except BrokenExecutor as error:
            suspects = dict.fromkeys([*filter(is_user_bot, bots)] or bots)
            raise BotFailed(" or ".join(suspects), "a process that it ran in has died") from error


@contextmanager
def _workers(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Unlike a `Pool`, this notices a worker's death; but it has no way to stop one in mid-task."""
    others = multiprocessing.active_children()
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_parent) as workers:
        try:
            yield workers
        except BaseException:
            for process in multiprocessing.active_children():
                if process not in others:
                    process.terminate()
            raise


def _play(series: Series, number: int) -> Outcome:
    setup, seats = series.seating(number)
    battle, failure = Battle.start(setup, series.seed(number)), None
    try:
        deque(run(battle, series.players(setup, seats)), maxlen=0)
    except (BotFailed, ContentError):
        _keep_log(series.log(number), battle)
        raise
    except Exception as error:
        failure = error
    astray = _keep_log(series.log(number), battle)
    outcome = outcome_of(battle, seats, failure, with_luck=bool(series.compared))
    return outcome._replace(log_astray=astray)


def _keep_log(path: Path | None, battle: Battle) -> str | None:
    return keep(path, encode_log(battle.events)) if path else None
