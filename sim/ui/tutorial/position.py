"""The table that the tutorial is played on, and its dice."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.commands import Deploy
from sim.battle.dice import Fate
from sim.battle.engine import Battle
from sim.battle.rules import set_up
from sim.battle.setup import HUMAN, make_setup
from sim.battle.state import State
from sim.content.library import ASSETS, load_gang, load_map, load_ruleset, load_scenario

PUPIL, SENTRY, BOSS = "scouts.1", "sentries.1", "sentries.2"
CRATE, HOTSPOT, CACHE = "place_1", "disc_1", "cache_1"
#: The disc that is gambled on, and its cache.
FIRST_DISC, FIRST_CACHE = "disc_3", "cache_3"

_FOLDER = ASSETS / "tutorial"
_FIGURES = {PUPIL: (5, 32), SENTRY: (42, 32), BOSS: (72, 50)}
_DISCS = {HOTSPOT: (37, 49), "disc_2": (58, 26), FIRST_DISC: (19, 32), "disc_4": (8, 53)}


class LoadedDice(Fate):
    """Honest, but for the faces that a lesson needs."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.hotspots = (HOTSPOT, "disc_4")
        self._faces: list[int] = []

    def roll(self, sides: int) -> int:
        honest = super().roll(sides)
        return self._faces.pop(0) if self._faces else honest

    @contextmanager
    def showing(self, faces: Iterable[int]) -> Iterator[None]:
        self._faces = list(faces)
        try:
            yield
        finally:
            self._faces = []


def first_position(dice: LoadedDice) -> Battle:
    gangs = [load_gang(_FOLDER / f"{name}.toml") for name in ("scouts", "sentries")]
    map_, scenario = load_map(_FOLDER / "map.toml"), load_scenario(_FOLDER / "scenario.toml")
    state = State.of(make_setup(load_ruleset(), map_, scenario, gangs, (HUMAN, DEFAULT_BOT)))
    for event in _laid_out(state):
        apply(state, event)
    battle = Battle(state, dice)
    # Undo goes back to where a gang was awaited, so the log must begin with that.
    battle.events.append(event)
    return battle


def _laid_out(state: State) -> ev.Events:
    yield from set_up.map_hiding_places(state)
    for disc, at in _DISCS.items():
        yield ev.DiscPlaced(disc, at, state.rules.set_up.disc_cm)
        yield ev.CachePlaced(disc.replace("disc", "cache"), disc, at)
    for side in state.setup.sides:
        for figure in side.profiles:
            yield set_up.deployment(state, side.id, Deploy(figure, _FIGURES[figure]))
    yield ev.TurnStarted(1)
    yield ev.OrderDecided(tuple(state.gangs))
    yield ev.Awaited(state.order[0], "action", 0)
