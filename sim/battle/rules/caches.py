"""The cache under each disc: digging it up, carrying it, and dropping it."""

from sim.battle import events as ev
from sim.battle.commands import Dig
from sim.battle.dice import Fate
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import touches_place
from sim.battle.state import Cache, Disc, Figure, State


def lying(state: State) -> list[Cache]:
    """Return those that are still buried, and those that were dropped."""
    return [cache for cache in state.caches.values() if cache.carrier is None]


def carried_by(state: State, figure: Figure) -> list[Cache]:
    return [cache for cache in state.caches.values() if cache.carrier == figure.id]


def kept_by(state: State, gang: str) -> list[Cache]:
    """Return those whose bearers stand, or have left the table."""
    bearers = (figure for figure in state.members(gang) if figure.status in ("standing", "gone"))
    return [cache for figure in bearers for cache in carried_by(state, figure)]


def under(state: State, disc: Disc) -> Cache | None:
    return next((cache for cache in state.caches.values() if cache.disc == disc.id), None)


def dig_ap(state: State, gang: str, cache: Cache) -> int:
    quick = cache.disc is None or cache.located_by == gang
    return state.rules.ap.quick_dig if quick else state.rules.ap.dig


def check_dig(state: State, figure: Figure, command: Dig) -> Refusal | None:
    cache = state.caches.get(command.cache)
    if cache is None or cache.carrier is not None:
        return Refusal.NO_SUCH_TARGET
    return None if touches_place(state, figure, cache) else Refusal.NOT_IN_CONTACT


def dig_cost(state: State, figure: Figure, command: Dig) -> int:
    cache = state.caches.get(command.cache)
    return dig_ap(state, figure.gang, cache) if cache else 0


def resolve_dig(state: State, _: Fate, figure: Figure, command: Dig, ap: int) -> ev.Events:
    yield ev.CacheTaken(figure.id, command.cache, ap)


def drop_from_the_fallen(state: State) -> ev.Events:
    """A bearer that panics drops them too, as it would a prize."""
    for cache in list(state.caches.values()):
        figure = state.figures.get(cache.carrier or "")
        if figure and (figure.status in ("down", "dead") or figure.panicked):
            yield ev.CacheDropped(figure.id, cache.id, figure.at, figure.level)
