"""Playing small positions with a bot."""

from msgspec.structs import replace

from sim.ai.bots.normal import NormalBot
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.valuation import Valuation
from sim.ai.planning.situation import Situation
from sim.battle import events as ev
from sim.battle.commands import EndActivation
from sim.battle.view import View
from sim.content.library import usual_personality
from sim.match import ask
from tests.kit import Log, blue, disc, position, wall

# An enemy shut in a box of walls in the corner, so that it neither threatens nor draws.
FAR_AWAY = (blue((77, 47)), wall(73, 43, 74, 50), wall(73, 43, 80, 44))
SPARE_DUMMY = disc((65, 6), hot=False, face_up=True)
SPARE_HOTSPOT = disc((50, 6), hot=True, face_up=True)
#: For puzzles about what a rich find changes.
LOOT_AT_COST = {"scoring.most_for_an_item": 100, "turn.last_turn": 8}


def puzzle(*things, seed=1, **options):
    return position(*things, seed=seed, **options)


def usual(**changes):
    """The usual personality, with some weights changed."""
    personality = usual_personality()
    return replace(personality, weights=replace(personality.weights, **changes))


def outlook(battle, **weights):
    return Outlook(Valuation(battle.state, "red", usual(**weights).weights))


def situation(battle, figure="red.1", **weights):
    return Situation(outlook(battle, **weights), battle[figure], ())


def decision(battle, bot=None):
    return ask(bot or NormalBot(), View.shared(battle))


def activation(battle, bot=None):
    """The events of red's next activation, up to its end."""
    log = Log()
    while not log.all(ev.ActivationEnded):
        log += battle.play(*decision(battle, bot))
    return Log(log[: log.index(log.all(ev.ActivationEnded)[0])])


def turns(battle, count, bot=None):
    """Red plays some whole turns, while blue stands still."""
    log, last = Log(), battle.state.turn + count
    while battle.state.decider and battle.state.turn < last:
        if battle.state.decider == "red":
            log += battle.play(*decision(battle, bot))
        else:
            ready = next(f.id for f in battle.state.members("blue") if f.ready)
            log += battle.play(EndActivation(ready))
    return log
