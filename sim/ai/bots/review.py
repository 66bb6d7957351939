"""What a command cost, beside `hard`'s plan for the same figure. It sees only the view."""

from typing import NamedTuple

from sim.ai.bot import Decision
from sim.ai.bots.leanings import leaned, weights_of
from sim.ai.bots.normal import first_step
from sim.ai.evaluation.replies import Foresight
from sim.ai.evaluation.valuation import Valuation
from sim.ai.navigation.spots import HERE
from sim.ai.planning.explain import Choice
from sim.ai.planning.going import along
from sim.ai.planning.planner import Planner
from sim.ai.planning.situation import Situation
from sim.battle import commands as cmd
from sim.battle.rules import movement, radiation
from sim.battle.state import State
from sim.battle.view import View


class Regret(NamedTuple):
    #: The victory points that it gave up, on average.
    points: float
    better: Decision


def regret(view: View, command: cmd.Command) -> Regret | None:
    """Judge a walk, a shot, overwatch or stopping. Each is taken to be followed up well."""
    if not isinstance(command, cmd.Move | cmd.Shoot | cmd.Overwatch | cmd.EndActivation):
        return None
    planner = _planner(view.state, command.figure)
    if (worth := _worth(view, planner, command)) is None or worth >= planner.best.points:
        return None
    better = first_step(view, Choice(planner, planner.best, planner.looked_at))
    return Regret(planner.best.points - worth, better) if better.command != command else None


def _planner(state: State, figure_id: str) -> Planner:
    figure, weights = state.figures[figure_id], leaned(weights_of(None), "hard")
    return Planner(Situation(Foresight(Valuation(state, figure.gang, weights)), figure, ()))


def _worth(view: View, planner: Planner, command: cmd.Action) -> float | None:
    endings, figure = planner.endings, planner.situation.figure
    if isinstance(command, cmd.Move):
        return None if command.drag else _walk(view, planner.situation, command)
    if isinstance(command, cmd.Shoot):
        return plan.points if (plan := planner.beginning_with(command)) else None
    watching = endings.watching(figure.ap, HERE) if isinstance(command, cmd.Overwatch) else 0
    return float(endings.staying[HERE] + watching)


def _walk(view: View, before: Situation, walk: cmd.Move) -> float | None:
    """It is played out for each face that the disc where it stops could have."""
    state, figure = before.state, before.figure
    path = movement.covered(state, figure, movement.whole_path(figure, walk))
    discs = radiation.discs_touched(state, figure, path)
    doubted = [disc for disc in discs if radiation.in_doubt(state, disc)][:1]
    sure = [disc for disc in discs if radiation.hot_chance(state, disc) == 1]
    chance = radiation.hot_chance(state, doubted[0]) if doubted else 0.0
    worth = along(before, path)[0]["overwatch_drawn"]
    for share, hot in ((1 - chance, sure), (chance, sure + doubted))[: 1 + len(doubted)]:
        battle = view.imagine()
        battle.fate.hotspots = tuple(disc.id for disc in hot)
        for enemy in battle.state.enemies(figure):
            enemy.overwatch = None
        battle.play(cmd.Move(figure.id, path))
        if battle.state.active != figure.id:
            return None
        harm = sum(before.valuation.if_hot(figure, disc) for disc in hot)
        worth += share * (_planner(battle.state, figure.id).best.points - harm)
    return worth
