"""Creatures' behaviour cards, the alarm and conditions, in words."""

from sim.battle.rules import arrivals
from sim.battle.rules.creatures import KEEPS_QUARRY
from sim.battle.state import Figure, State
from sim.content.wilds import Condition, Creature
from sim.narration.names import figure_name

_PREFERENCES = {
    "nearest": "the nearest figure",
    "loner": "the figure furthest from its friends",
    "bearer": "a bearer, or else the nearest figure,",
}
_LAIRS = {
    "burrow": "the burrow nearest to the last noise",
    "hotspot": "a hotspot, once one is known",
    "cache": "a cache",
}


def behaviour(creature: Creature) -> list[str]:
    """Return its card, which it follows at the end of each turn."""
    sight_cm, leash_cm = creature.sight_cm, creature.leash_cm
    attack = "Shoots it once, or else" if creature.kind.gun else "Goes at it, and"
    times = f" from {creature.ears:g} times as far" * (creature.ears != 1)
    return [
        f"Hunts {_PREFERENCES[creature.prefers]} that it sees within {sight_cm:g} cm, until that "
        f"falls or is {KEEPS_QUARRY * sight_cm:g} cm off.",
        f"{attack} fights once.",
        f"With no quarry, makes for the last noise that it heard{times}."
        if creature.ears
        else "It is deaf.",
        *([f"Keeps within {leash_cm:g} cm of its lair."] if leash_cm else []),
        *(["Never moves."] if leash_cm == 0 else []),
    ]


def intent(state: State, creature: Figure) -> str:
    if creature.quarry:
        return f"hunting {figure_name(state, creature.quarry)}"
    return "making for a noise" if creature.lure else "waiting"


def to_come(state: State) -> list[str]:
    """Return a line for each wave that has yet to be marked."""
    lines = []
    for wave, _ in arrivals.waiting(state):
        creature = state.setup.creatures[wave.creature]
        place = f"a ring of {wave.ring_cm:g} cm" if wave.ring_cm else _LAIRS[creature.lair]
        lines.append(f"At {wave.alarm}: {creature.name}, from {place}.")
    return lines


def effects(condition: Condition) -> str:
    parts = [
        condition.sight_cm and f"Nothing is seen beyond {condition.sight_cm:g} cm.",
        condition.darkness
        and f"Shots beyond point blank are at {condition.darkness:+}, unless the target has fired "
        "a gun since its last activation began.",
        condition.drift_cm
        and f"The discs drift {condition.drift_cm:g} cm at the end of each turn. Caches stay put.",
    ]
    return " ".join(part for part in parts if isinstance(part, str))
