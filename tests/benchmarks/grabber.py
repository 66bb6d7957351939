"""A bot that takes what is near and goes home, which the rules must not reward.

glowlands compare --ai tests.benchmarks.grabber:Grabber --ai normal
"""

import msgspec

from sim.ai.bot import Decision
from sim.ai.bots.normal import NormalBot
from sim.battle.commands import Withdraw
from sim.battle.rules.scoring import lead

EARLIEST_TURN, LATEST_TURN = 3, 4


class Grabber(NormalBot):
    def decide(self, view):
        state = view.state
        leaving = state.turn >= (EARLIEST_TURN if lead(state, view.gang) > 0 else LATEST_TURN)
        if leaving and not view.check(command := Withdraw()):
            return Decision(command, "That will do.")
        decision = super().decide(view)
        return decision._replace(memory=msgspec.to_builtins(decision.memory))
