"""What happened in one battle, counted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.rules import scoring
from sim.battle.state import State
from sim.geometry.shapes import path_length

_LEAST_MOVE_CM = 1.0


class Counts(NamedTuple):
    turns: int
    first_shot_turn: int | None
    figures: int
    #: Down or dead at the end.
    fallen: int
    searches: int
    scans: int
    bodies_looted: int
    weapon_faults: int
    doses: int
    anti_rad_used: int
    gory_wounds: int
    leaps: int
    fights: int
    discs_by_foot: int
    #: Of the first shot, search or scan.
    first_action_turn: int | None
    #: Those that a player gave orders in.
    activations: int
    only_walked: int
    #: Those in which the figure hardly moved, and did nothing else.
    idle: int
    grenades_bought: int
    grenades_thrown: int
    #: The number of the side, from 1, that led alone at half time.
    half_time_leader: int | None
    #: The points by which searches beat their averages: the first side's, less the others'.
    loot_luck: float


def count(state: State, events: Sequence[ev.Event]) -> Counts:
    """Count the events of a battle, given the state that they led to."""
    kinds = Counter(map(type, events))
    # The last gang standing searches for nothing, after the last activation.
    last = max((n for n, e in enumerate(events) if isinstance(e, ev.ActivationEnded)), default=0)
    activations = list(_activations(events))
    bought = (item for e in events if isinstance(e, ev.FigureDeployed) for item in e.items)
    figures = [figure for figure in state.figures.values() if not figure.wild]
    return Counts(
        turns=state.turn,
        first_shot_turn=_first_turn(events, ev.Shot),
        figures=len(figures),
        fallen=sum(figure.status in ("down", "dead") for figure in figures),
        searches=sum(isinstance(e, ev.Searched) for e in events[:last]),
        scans=kinds[ev.Scanned],
        bodies_looted=kinds[ev.BodyLooted],
        weapon_faults=sum(isinstance(e, ev.WeaponProblem) and e.result != "fine" for e in events),
        doses=kinds[ev.Irradiated],
        anti_rad_used=kinds[ev.AntiRadUsed],
        gory_wounds=sum(isinstance(e, ev.WoundRolled) and e.gory for e in events),
        leaps=sum(
            isinstance(e, ev.AbilityChecked) and e.purpose in ("leap", "jump") for e in events
        ),
        fights=kinds[ev.Fought],
        discs_by_foot=kinds[ev.DiscTurned] - kinds[ev.Scanned],
        first_action_turn=_first_turn(events, ev.Shot, ev.Searched, ev.Scanned),
        activations=len(activations),
        only_walked=sum(_orders(activation) == {cmd.Move} for activation in activations),
        idle=sum(map(_is_idle, activations)),
        grenades_bought=sum(item in state.rules.grenades for item in bought),
        grenades_thrown=kinds[ev.GrenadeThrown],
        half_time_leader=_half_time_leader(state, events),
        loot_luck=round(sum(_loot_luck(state, events)), 2),
    )


def _first_turn(events: Sequence[ev.Event], *kinds: type) -> int | None:
    turn = 0
    for event in events:
        if isinstance(event, ev.TurnStarted):
            turn = event.turn
        elif isinstance(event, kinds):
            return turn
    return None


def _activations(events: Sequence[ev.Event]) -> Iterator[list[ev.Event]]:
    """Yield the events of each activation from its first order. Forced flight has no orders."""
    activation: list[ev.Event] = []
    for event in events:
        ordered = isinstance(event, ev.Commanded) and isinstance(event.command, cmd.Action)
        if activation or ordered:
            activation.append(event)
            if isinstance(event, ev.ActivationEnded):
                yield activation
                activation = []


def _orders(activation: Sequence[ev.Event]) -> set[type]:
    """The kinds of order, leaving out the order to end it."""
    orders: set[type] = {type(e.command) for e in activation if isinstance(e, ev.Commanded)}
    return orders - {cmd.EndActivation}


def _is_idle(activation: Sequence[ev.Event]) -> bool:
    ended, walked_cm = activation[-1], 0.0
    assert isinstance(ended, ev.ActivationEnded)
    for event in activation:
        if getattr(event, "paid_by", getattr(event, "figure", None)) != ended.figure:
            continue
        if isinstance(event, ev.Moved) and event.how in ("walk", "fly"):
            walked_cm += path_length(event.path)
        elif getattr(event, "ap", 0) or isinstance(event, ev.OverwatchSet | ev.LeftTable):
            return False
    return walked_cm < _LEAST_MOVE_CM


def _half_time_leader(state: State, events: Sequence[ev.Event]) -> int | None:
    """With an odd number of turns, half time is half way through the middle one."""
    whole_turns, odd = divmod(state.setup.last_turn, 2)
    turn, totals = 0, dict.fromkeys(state.setup.rivals, 0)
    next_turn: list[dict[str, int]] = []
    for event in events:
        if isinstance(event, ev.Scored):
            totals = {gang: score.total for gang, score in event.scores.items()}
        turn = event.turn if isinstance(event, ev.TurnStarted) else turn
        if turn == whole_turns + 1 and isinstance(event, ev.TurnStarted | ev.ActivationEnded):
            next_turn.append(totals)
    leader = scoring.sole_leader(next_turn[odd * len(next_turn) // 2] if next_turn else totals)
    # The table begins a mission with its whole score, so its lead says nothing.
    contest = not state.setup.scenario.mission
    return state.setup.rivals.index(leader) + 1 if leader and contest else None


def _loot_luck(state: State, events: Sequence[ev.Event]) -> Iterator[float]:
    for event in events:
        if isinstance(event, ev.Searched | ev.LootFound):
            figure = state.figures[event.figure]
            sign = 1 if figure.gang == state.setup.rivals[0] else -1
            if isinstance(event, ev.Searched):
                yield -sign * scoring.search_points(state, figure)
            else:
                yield sign * event.count * scoring.kind_points(state, event.item)
