"""The gang AI."""

from sim.ai.bot import Decision
from sim.ai.bots.leanings import weights_of
from sim.ai.evaluation.leaving import gang_leaves, turns_from_home
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.valuation import Valuation
from sim.ai.planning import agenda, opening
from sim.ai.planning.explain import Choice, reason_for
from sim.ai.planning.order import by_stake
from sim.ai.planning.planner import Planner
from sim.ai.planning.situation import Situation
from sim.battle import commands as cmd
from sim.battle.reasons import Reason
from sim.battle.state import Figure
from sim.battle.view import View
from sim.content.personalities import Personality, Weights


class NormalBot:
    """Scores every plan for one figure in victory points, and takes the first step of the best."""

    outlook = Outlook
    #: How far it takes on the personality of the gang that it plays, from 0 to 1.
    in_character = 1.0

    def __init__(self, personality: Personality | None = None) -> None:
        """With none given, it has the personality of whichever gang it plays."""
        self._personality = personality

    def decide(self, view: View) -> Decision:
        state = view.state
        if state.phase == "hiding":
            return opening.add_hiding_place(state, view.gang)
        if state.phase == "deployment":
            return self.deploy(view)
        if routine := self.routine(view):
            return routine
        outlook = self.outlook(Valuation(state, view.gang, self.weights(view)))
        leaves = gang_leaves(outlook)
        if leaves and (withdrawal := _withdrawal(view, outlook)):
            return withdrawal
        figures = [state.figures[state.active]] if state.active else self.figures(outlook)
        situations = [Situation(outlook, f, view.history, gang_leaves=leaves) for f in figures]
        if len(situations) == 1 and (free := _free_task(view, situations[0])):
            return free
        choice = self.choose(view, situations)
        return _free_task(view, choice.planner.situation) or first_step(view, choice)

    def weights(self, view: View) -> Weights:
        if self._personality:
            return self._personality.weights
        return weights_of(view.state.setup.side(view.gang).gang.personality, self.in_character)

    def deploy(self, view: View) -> Decision:
        return opening.deploy(view.state, view.gang, self.weights(view))

    def routine(self, view: View) -> Decision | None:
        """Return the next command, if it needs no new plan."""
        return agenda.next_item(view)

    def figures(self, outlook: Outlook) -> list[Figure]:
        """Return those that it would think of activating."""
        return by_stake(outlook)[:1]

    def choose(self, view: View, situations: list[Situation]) -> Choice:
        planner = Planner(situations[0])
        return Choice(planner, planner.best, planner.looked_at)


def first_step(view: View, choice: Choice) -> Decision:
    situation = choice.planner.situation
    first, *rest = agenda.items_of(choice.plan, situation.figure, situation.spots)
    assert not isinstance(first, tuple), "it moves on only once it has done something"
    if isinstance(first, cmd.EndActivation) and view.state.active:
        return Decision(first, Reason("done"))
    return Decision(first, reason_for(choice), agenda.begin(view, situation.figure, first, rest))


def _withdrawal(view: View, outlook: Outlook) -> Decision | None:
    """A gang that has withdrawn runs as soon as the next turn begins, before any enemy can act."""
    state, valuation = view.state, outlook.valuation
    turns = max(turns_from_home(outlook, figure) for figure in outlook.gang)
    # Those who run go round no face-down disc.
    safe = not any(disc.face_down for disc in state.discs.values())
    if state.active or turns != 2 or not safe or not valuation.turns_left:
        return None
    facts = {"lead": valuation.lead, "leaving": 1.0, "win_chance": valuation.forecast.chance}
    return Decision(cmd.Withdraw(), Reason("withdraw", facts=dict(facts)))


def _free_task(view: View, situation: Situation) -> Decision | None:
    """What costs nothing needs no plan."""
    for task in situation.journeys:
        if task.target and not task.ap and not task.final and not view.check(task.command):
            scores = {task.aim: round(task.points, 2)}
            reason = Reason(task.aim, task.target.id, scores, facts=dict(task.facts))
            return Decision(task.command, reason)
    return None
