"""The sequence of a turn: everything that happens between one command and the next."""

from collections.abc import Generator

from sim.battle import events as ev
from sim.battle.commands import EndActivation
from sim.battle.dice import Fate
from sim.battle.refusals import Refusal
from sim.battle.rules import (
    arrivals,
    caches,
    creatures,
    fleeing,
    nerve,
    objectives,
    radiation,
    scoring,
    set_up,
    weather,
)
from sim.battle.rules.modifiers import named
from sim.battle.state import Figure, State


def check_may_act(state: State, figure_id: str) -> Refusal | None:
    figure = state.figures.get(figure_id)
    if figure is None:
        return Refusal.NO_SUCH_FIGURE
    if figure.gang != state.decider:
        return Refusal.NOT_YOUR_FIGURE
    if not figure.standing:
        return Refusal.NOT_STANDING
    if figure.acted:
        return Refusal.ALREADY_ACTED
    return None if state.active in (None, figure.id) else Refusal.ANOTHER_IS_ACTIVE


def resolve_end_activation(
    state: State, fate: Fate, figure: Figure, command: EndActivation, ap: int
) -> ev.Events:
    yield ev.ActivationEnded(figure.id)


def advance(state: State, fate: Fate) -> ev.Events:
    """Go on until a gang must decide something, or the battle is over."""
    if state.turn == 0:
        if decision := (yield from set_up.next_decision(state, fate, arrivals.begin(state))):
            yield ev.Awaited(*decision, fate.rolled)
            return
        yield from _begin_turn(state, fate)
    if state.active and not state.figures[state.active].ready:
        yield ev.ActivationEnded(state.active)
    while state.phase != "over":
        yield from objectives.settle_prizes(state)
        yield from caches.drop_from_the_fallen(state)
        gang = _next_gang(state)
        if gang is None:
            yield from _end_turn(state, fate)
        elif state.gangs[gang].withdrawn:
            yield from fleeing.flee(state, fate, next(f for f in state.members(gang) if f.ready))
        else:
            yield ev.Awaited(gang, "action", fate.rolled)
            return


def _next_gang(state: State) -> str | None:
    if state.active:
        return state.figures[state.active].gang
    after = state.order.index(state.last_gang) + 1 if state.last_gang else 0
    queue = state.order[after:] + state.order[:after]
    return next((gang for gang in queue if any(f.ready for f in state.members(gang))), None)


def _begin_turn(state: State, fate: Fate) -> ev.Events:
    yield ev.TurnStarted(state.turn + 1)
    for figure in state.figures.values():
        if figure.alive:
            discs = radiation.discs_touched(state, figure, (figure.at,))
            yield from radiation.expose(state, fate, figure, discs)
    yield from objectives.settle_prizes(state)
    yield from caches.drop_from_the_fallen(state)
    for figure in state.figures.values():
        withdrawn = state.gangs[figure.gang].withdrawn
        if figure.ready and figure.panicked and not withdrawn:
            yield from nerve.rally(state, fate, figure)
        if figure.ready and (figure.panicked or withdrawn) and not figure.wild:
            yield from fleeing.flee(state, fate, figure)
    standing = {
        figure.gang for figure in state.figures.values() if figure.standing and not figure.wild
    }
    playing = [g for g, record in state.gangs.items() if g in standing and not record.withdrawn]
    order = yield from _roll_initiative(state, fate, playing)
    yield ev.OrderDecided(order)


def _roll_initiative(
    state: State, fate: Fate, gangs: list[str]
) -> Generator[ev.Event, None, tuple[str, ...]]:
    """The gangs from highest to lowest. Those that tie roll again among themselves."""
    if len(gangs) < 2:
        return tuple(gangs)
    rules, totals = state.rules.turn, {}
    for gang in gangs:
        led = any(f.standing and "leader" in f.roles for f in state.members(gang))
        roll, bonus = fate.roll(rules.initiative_die), rules.leader_initiative * led
        totals[gang] = roll + bonus
        yield ev.InitiativeRolled(gang, roll, named(leader=bonus))
    order: tuple[str, ...] = ()
    for total in sorted(set(totals.values()), reverse=True):
        tied = [gang for gang in gangs if totals[gang] == total]
        order += yield from _roll_initiative(state, fate, tied)
    return order


def _end_turn(state: State, fate: Fate) -> ev.Events:
    rules = state.rules.turn
    yield from arrivals.arrive(state)
    yield from creatures.act(state, fate)
    yield from objectives.settle_prizes(state)
    yield from caches.drop_from_the_fallen(state)
    for figure in state.figures.values():
        if figure.status == "down" and rules.dies_on:
            roll = fate.roll(rules.bleeding_die)
            died = roll <= rules.dies_on
            yield ev.BleedingRolled(figure.id, roll, died)
            if died:
                yield ev.StatusChanged(figure.id, "dead", "bleeding")
    yield from objectives.hold_grounds(state)
    if scoring.is_over(state):
        yield from scoring.end_battle(state, fate)
    else:
        yield from weather.blow(state)
        yield from arrivals.raise_alarm(state)
        yield from _begin_turn(state, fate)
