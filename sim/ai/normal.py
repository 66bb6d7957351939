"""The gang AI."""

from collections.abc import Collection

import msgspec

from sim.ai import opening
from sim.ai.bot import Decision
from sim.ai.memo import Memo
from sim.ai.motives import reason_for
from sim.ai.planner import Plan, Planner
from sim.ai.situation import Situation
from sim.ai.strategy import Strategy
from sim.ai.worth import Worth
from sim.battle import commands as cmd
from sim.battle.events import Moved
from sim.battle.reasons import Reason
from sim.battle.state import Figure
from sim.battle.view import View
from sim.content.library import usable_personality
from sim.content.personalities import Personality, Weights

_PERSONALITIES: Memo[Weights] = Memo(32)


class _Memory(msgspec.Struct):
    """The step that follows a walk, so that the figure does what it walked there for."""

    at: tuple[float, float]
    then: cmd.Command


class NormalBot:
    """Scores every plan for one figure in victory points, and takes the first step of the best."""

    def __init__(self, personality: Personality | None = None) -> None:
        """With none given, it has the personality of whichever gang it plays."""
        self._personality = personality

    def decide(self, view: View) -> Decision:
        state = view.state
        if state.phase == "hiding":
            return opening.add_hiding_place(state, view.gang)
        if state.phase == "deployment":
            return opening.deploy(state, view.gang)
        if step := _planned_step(view):
            return Decision(
                step, Reason("done" if isinstance(step, cmd.EndActivation) else "carry_on")
            )
        worth = Worth(state, view.gang, self.weights(view))
        strategy = Strategy(worth)
        figures = [state.figures[state.active]] if state.active else self.order(strategy)
        situations = [
            Situation(worth, strategy, figure, view.history, self.overlooked(view, figure))
            for figure in figures
        ]
        return _unplanned(view, situations[0]) or self._planned(view, situations)

    def weights(self, view: View) -> Weights:
        name = view.state.setup.side(view.gang).gang.personality
        if self._personality or name is None:
            return self._personality.weights if self._personality else Weights()
        return _PERSONALITIES.get(name, lambda: _weights_of(name))

    def order(self, strategy: Strategy) -> list[Figure]:
        """The figures that it would think of activating."""
        return strategy.order()[:1]

    def overlooked(self, view: View, figure: Figure) -> Collection[str]:
        return ()

    def choose(self, view: View, planners: list[Planner]) -> tuple[Planner, Plan, list[Plan]]:
        """Whose plan, which, and the others that were weighed."""
        return planners[0], planners[0].best, planners[0].others()

    def _planned(self, view: View, situations: list[Situation]) -> Decision:
        planners = [self._planner(view, situation) for situation in situations]
        planner, plan, others = self.choose(view, planners)
        first, *rest = plan.steps
        if isinstance(first, cmd.EndActivation) and view.state.active:
            return Decision(first, Reason("done"))
        memory = _Memory(first.path[-1], rest[0]) if isinstance(first, cmd.Move) else None
        return Decision(first, reason_for(planner, plan, others), memory)

    def _planner(self, view: View, situation: Situation) -> Planner:
        planner, figure = Planner(situation), situation.figure
        if not planner.hemmed_in:
            return planner
        known = situation.worth, situation.strategy, figure, view.history
        return Planner(Situation(*known, self.overlooked(view, figure), crowded=True))


def _weights_of(name: str) -> Weights:
    """A save may name a personality that is not installed here, and must still be playable."""
    personality = usable_personality(name)
    return personality.weights if personality else Weights()


def _unplanned(view: View, situation: Situation) -> Decision | None:
    """What costs nothing needs no plan, and nor does a figure with nothing left."""
    for errand in situation.journeys:
        if errand.target and not view.cost_ap(errand.command) and not view.check(errand.command):
            scores = {errand.aim: round(errand.points, 2)}
            reason = Reason(errand.aim, errand.target.id, scores, facts=dict(errand.facts))
            return Decision(errand.command, reason)
    figure = situation.figure
    spent = figure.ap == 0 and (figure.spare_cm < 1 or not situation.enemies)
    return Decision(cmd.EndActivation(figure.id), Reason("done")) if spent else None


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
