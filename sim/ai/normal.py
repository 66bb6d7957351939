"""The scripted gang AI."""

import msgspec

from sim.ai import opening
from sim.ai.bot import Decision
from sim.ai.gunnery import Gunnery
from sim.ai.planner import Planner
from sim.ai.situation import Situation
from sim.ai.worth import Worth
from sim.battle import commands as cmd
from sim.battle.events import Moved
from sim.battle.reasons import Reason
from sim.battle.rules.contact import gap_cm
from sim.battle.rules.kit import has_detector
from sim.battle.state import Figure, State
from sim.battle.view import View
from sim.content.personalities import Personality, Weights
from sim.content.ruleset import Ruleset

# Nearer than this, whoever acts first may get the only shot.
_FRAY_CM = 35.0


class _Memory(msgspec.Struct):
    """The step that follows a walk, so that the figure does what it walked there for."""

    at: tuple[float, float]
    then: cmd.Command


class NormalBot:
    """Scores every plan for one figure in victory points, and takes the first step of the best."""

    def __init__(self, personality: Personality | None = None) -> None:
        self._weights = personality.weights if personality else Weights()
        self._rules: Ruleset | None = None
        self._gunnery = Gunnery()

    def decide(self, view: View) -> Decision:
        state = view.state
        if state.phase == "hiding":
            return Decision(opening.add_hiding_place(state, view.gang), Reason("hide"))
        if state.phase == "deployment":
            return Decision(opening.deploy(state, view.gang), Reason("deploy"))
        if step := _planned_step(view):
            return Decision(step)
        if state.rules != self._rules:
            self._rules, self._gunnery = state.rules, Gunnery()

        figure = state.figures[state.active] if state.active else _next_figure(state, view.gang)
        worth = Worth(state, view.gang, self._weights)
        situation = Situation(worth, figure, view.history, self._gunnery)
        for errand in situation.errands:
            # What costs nothing needs no plan.
            if (
                errand.target
                and not view.cost_ap(errand.command)
                and not view.check(errand.command)
            ):
                scores = {errand.aim: round(errand.points, 2)}
                return Decision(errand.command, Reason(errand.aim, errand.target.id, scores))
        if figure.ap == 0 and figure.spare_cm == 0:
            return Decision(cmd.EndActivation(figure.id))

        (first, *rest), reason, _ = Planner(situation).best()
        if isinstance(first, cmd.EndActivation) and state.active:
            return Decision(first)
        memory = _Memory(first.path[-1], rest[0]) if isinstance(first, cmd.Move) else None
        return Decision(first, reason, memory)


def _planned_step(view: View) -> cmd.Command | None:
    """The step that was planned to follow a walk, if the walk went as planned."""
    last = view.history[-1] if view.history else None
    if not view.state.active or not isinstance(last, Moved):
        return None
    try:
        memory = msgspec.convert(view.memory, _Memory)
    except msgspec.ValidationError:  # Another player gave the gang's last command.
        return None
    return memory.then if last.path[-1] == memory.at and not view.check(memory.then) else None


def _next_figure(state: State, gang: str) -> Figure:
    """Those in the fray first; then scanners, to clear the way; then the furthest from harm."""

    def urgency(figure: Figure) -> tuple[int, float]:
        nearest_cm = min((gap_cm(figure, enemy) for enemy in state.enemies(figure)), default=0.0)
        if nearest_cm < _FRAY_CM:
            return 2, state.quality(figure).cost / 2 - nearest_cm
        return int(has_detector(state, figure)), nearest_cm

    return max((figure for figure in state.members(gang) if figure.ready), key=urgency)
