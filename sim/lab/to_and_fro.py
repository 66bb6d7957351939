"""Figures that pace to and fro, which is how a bot that cannot make up its mind shows it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise

from sim.battle.events import Event, Moved, TurnStarted
from sim.geometry.shapes import Path, path_length

_WALK_CM = 4.0
_BACK_CM = 2.0

#: Each with its turn.
_Walks = list[tuple[int, Path]]


def pacers(events: Iterable[Event]) -> tuple[str, ...]:
    """Those that walked back to where their last walk began, twice running, and did nothing else.

    A walk is one move; or all the moves of one activation, since it may be given in parts.
    """
    found = []
    for figure, walks in _idle_spells(events):
        by_turn = groupby(walks, key=lambda walk: walk[0])
        whole = [tuple(chain.from_iterable(path for _, path in moves)) for _, moves in by_turn]
        if _paces([path for _, path in walks]) or _paces(whole):
            found.append(figure)
    return tuple(sorted(set(found)))


def _idle_spells(events: Iterable[Event]) -> Iterator[tuple[str, _Walks]]:
    spells: defaultdict[str, _Walks] = defaultdict(list)
    turn = 0
    for event in events:
        if isinstance(event, TurnStarted):
            turn = event.turn
        elif isinstance(event, Moved) and event.how in ("walk", "fly"):
            spells[event.figure].append((turn, event.path))
        elif hasattr(event, "ap") and (figure := getattr(event, "figure", "")) in spells:
            yield figure, spells.pop(figure)
    yield from spells.items()


def _paces(walks: Sequence[Path]) -> bool:
    returns = (
        path_length(out) > _WALK_CM and math.dist(out[0], back[-1]) <= _BACK_CM
        for out, back in pairwise(walks)
    )
    return any(map(all, pairwise(returns)))
