"""Whether the events of a battle's log fit together, so that all else can trust them.

It asks for no rule to have been kept, since the rules change and old logs must still open.
"""

from collections.abc import Iterator

from shapely.errors import ShapelyError

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.dice import Fate
from sim.battle.rules import set_up
from sim.battle.setup import WILDS, Setup
from sim.battle.state import State
from sim.content.fields import Problem
from sim.content.gangs import gang_cost, unknown_words
from sim.content.map_check import look_problems, shape_problems
from sim.content.ruleset_check import ruleset_problems
from sim.content.scenarios import scenario_problems
from sim.content.wilds import creature_problems
from sim.geometry.shapes import path_length
from sim.narration import deeds
from sim.narration.lines import describe
from sim.narration.reasons import explain_reason
from sim.storage.field_check import field_faults

#: Of hiding places, discs and objectives. No log that the game writes comes near it.
MOST_PIECES = 2000

# What any of the game's code may raise when it is given nonsense.
_NONSENSE = (
    LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError,
    StopIteration, ShapelyError,
)  # fmt: skip
# Points are rounded, and a base may be nudged clear of what it touches.
_SLACK_CM = 1.0
_DURING_SET_UP = (
    ev.HidingPlaceAdded | ev.HotspotsRolled | ev.DiscPlaced | ev.FigureDeployed
    | ev.GroundMarked | ev.PrizePlaced | ev.CachePlaced | ev.BurrowMarked
)  # fmt: skip
_AT_ANY_TIME = ev.Record | ev.TurnStarted | ev.ArrivalsMarked | ev.CreatureTurned


class Misfit(Exception):
    """An event cannot follow those before it. Its text says why."""


class LogChecker:
    def __init__(self) -> None:
        self._state: State | None = None
        self._last: ev.Event | None = None
        self._seed = 0
        self._deed: list[ev.Event] = []

    def add(self, event: ev.Event) -> None:
        """Raises `Misfit` if it will not do."""
        try:
            self._add(event)
        except _NONSENSE:
            raise Misfit("it does not fit with the rest") from None
        self._last = event

    def finish(self) -> None:
        """Raises `Misfit` unless the log could end here."""
        if self._state is None or not isinstance(self._last, ev.Awaited | ev.BattleEnded):
            raise Misfit("it stops in the middle of a command")
        set_up.shuffle_discs(self._state, fate := Fate(self._seed))
        for disc in self._state.discs.values() if self._state.decider else ():
            if not disc.face_down and disc.hot != (disc.id in fate.hotspots):
                raise Misfit(f"the face of {disc.id} does not go with the seed")

    def _add(self, event: ev.Event) -> None:
        if (state := self._state) is None:
            if not isinstance(event, ev.BattleStarted):
                raise Misfit("it does not begin with battle_started")
            _refuse_any(map(str, _setup_problems(event.setup)))
            self._state, self._seed = State.of(event.setup), event.seed
            return
        _refuse_any(_out_of_order(state, self._last, event))
        _refuse_any(field_faults(state, event))
        _refuse_any(_faults(state, event))
        apply(state, event)
        # Putting it into words follows every id and number that is ever shown.
        if isinstance(event, ev.Commanded):
            explain_reason(state, event)
        elif describe(state, event):
            if not self._deed or not deeds.follows_on(self._deed[0], event):
                self._deed = []
            self._deed.append(event)
            deeds.die_sides(state, self._deed)


def _refuse_any(faults: Iterator[str]) -> None:
    if fault := next(faults, None):
        raise Misfit(fault)


def _setup_problems(setup: Setup) -> Iterator[Problem | str]:
    yield from ruleset_problems(setup.rules)
    yield from scenario_problems(setup.scenario)
    yield from shape_problems(setup.map)
    yield from look_problems(setup.map)
    sides = setup.sides
    ids, zones = {side.id for side in sides}, {side.zone for side in sides}
    for creature in setup.creatures.values():
        yield from creature_problems(creature, setup.rules)
    if WILDS in ids and setup.waves:
        yield f"{WILDS} is the id of the creatures"
    if not 2 - bool(setup.scenario.mission) <= len(sides) == len(ids) == len(zones):
        yield "it needs two or more sides, each with its own id and home zone"
    for side in sides:
        if not 0 <= side.zone < len(setup.map.home_zones):
            yield f"the map has no home zone {side.zone}"
        if not 0 < len(side.id) <= 200 or len(side.profiles) != len(side.gang.figures):
            yield f"the figures of {side.gang.name} do not each have an id"
        yield from unknown_words(side.gang, setup.rules)
        gang_cost(side.gang, setup.rules)


def _out_of_order(state: State, last: ev.Event | None, event: ev.Event) -> Iterator[str]:
    if isinstance(event, ev.BattleStarted) or state.phase == "over":
        yield "a log holds one battle, from battle_started to battle_ended"
    if isinstance(event, ev.Commanded) != isinstance(last, ev.Awaited):
        yield "a command comes straight after each awaited, and nowhere else"
    arrives = isinstance(event, ev.FigureDeployed) and event.figure in dict(state.arrivals)
    if isinstance(event, _DURING_SET_UP) and state.turn and not arrives:
        yield "the set-up is over"
    if not (state.turn or isinstance(event, _DURING_SET_UP | _AT_ANY_TIME)):
        yield "the first turn has not begun"
    pieces = state.places | state.discs | state.caches | state.prizes | state.grounds
    if len(pieces) + len(state.burrows) + len(state.arrivals) > MOST_PIECES:
        yield f"it lays more than {MOST_PIECES:,} things on the table"


def _faults(state: State, event: ev.Event) -> Iterator[str]:
    match event:
        case ev.Awaited():
            yield from _wait_faults(state, event)
        case ev.Moved():
            yield from _move_faults(state, event)
        case ev.FigureDeployed():
            yield from _deployment_faults(state, event)
        case ev.BattleEnded():
            totals = {gang: score.total for gang, score in event.breakdown.items()}
            best = [gang for gang, total in totals.items() if total == max(totals.values())]
            if totals != event.scores or event.winner != (best[0] if len(best) == 1 else None):
                yield "its winner, scores and breakdown disagree"
        case ev.TurnStarted(turn=turn) if turn != state.turn + 1 or turn > state.setup.last_turn:
            yield f"turn {turn} cannot come next"
        case ev.Commanded(gang=gang) if gang != state.decider:
            yield f"{gang} was not awaited"
        case ev.Irradiated() | ev.AntiRadUsed():
            yield from _dose_faults(state, event)
        case ev.ArrivalsMarked() if not set(event.arriving) <= set(state.reserves(WILDS)):
            yield "arriving names a figure that is no creature still to come"
        case ev.CreatureTurned() if not state.figures[event.figure].wild:
            yield "only a creature has a quarry"
        case ev.LootFound() if event.count != len(event.item_ids):
            yield "count is not the number of item_ids"


def _dose_faults(state: State, event: ev.Irradiated | ev.AntiRadUsed) -> Iterator[str]:
    patient = state.figures[event.target if isinstance(event, ev.AntiRadUsed) else event.figure]
    if event.allowance > patient.normal_allowance:
        yield "allowance is more than the figure began with"
    if isinstance(event, ev.Irradiated) and event.ap_left > patient.ap:
        yield "ap_left is more than the figure had"


def _wait_faults(state: State, event: ev.Awaited) -> Iterator[str]:
    """The gang must have something to decide, or nobody could play on."""
    if event.phase == "action":
        ready = [figure.id for figure in state.members(event.gang) if figure.ready]
        in_order = event.gang in state.order and state.last_gang in (None, *state.order)
        possible = bool(ready) and in_order and state.active in (None, *ready)
    elif event.phase == "deployment":
        possible = not state.turn and bool(state.reserves(event.gang))
    else:
        possible = event.phase == state.phase == "hiding" and not state.discs and not state.figures
    if not possible:
        yield f"{event.gang} has nothing to decide in the {event.phase} phase"


def _move_faults(state: State, event: ev.Moved) -> Iterator[str]:
    figure, rules = state.figures[event.figure], state.rules
    if len(event.path) < 2 or path_length((figure.at, event.path[0])) > _SLACK_CM:
        yield "path must run from where the figure was to where it ends"
    fastest_cm = max(rules.cm_per_ap(f.kind, f.skills) for f in state.figures.values())
    most_cm = fastest_cm * (max(f.normal_allowance for f in state.figures.values()) + 1)
    # A hop or a fall is a straight line, however long the rules let it be.
    if len(event.path) > 2 and path_length(event.path) > most_cm + _SLACK_CM:
        yield "path is longer than any figure can go"
    if event.spare_cm > fastest_cm + _SLACK_CM:
        yield "spare_cm is more than an AP buys"


def _deployment_faults(state: State, event: ev.FigureDeployed) -> Iterator[str]:
    if event.figure not in state.reserves(event.gang):
        yield f"{event.gang} has no figure {event.figure!r} to deploy"
    profile = state.setup.side(event.gang).profiles[event.figure]
    given = {
        "allowance": state.rules.quality(profile.quality, profile.kind, profile.injuries).ap,
        "base_cm": state.setup.base_cm(profile),
        "name": profile.name,
        "quality": profile.quality,
        "kind": profile.kind,
        "injuries": profile.injuries,
        "items": profile.kit,
    }
    if event.wounds > state.rules.kind(profile.kind).wounds:
        yield "wounds is more than its kind has"
    for name, value in given.items():
        if getattr(event, name) != value:
            yield f"{name} is not what the first line gives this figure"
