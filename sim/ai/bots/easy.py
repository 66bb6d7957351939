"""The gang AI, making the mistakes that a new player makes."""

from sim.ai.bots.leanings import leaned
from sim.ai.bots.normal import NormalBot
from sim.ai.evaluation.outlook import Outlook
from sim.battle.state import Figure
from sim.battle.view import View
from sim.content.personalities import Weights


class EasyBot(NormalBot):
    """Each mistake is something that it has not thought of yet, so it makes it every time."""

    def weights(self, view: View) -> Weights:
        return leaned(super().weights(view), "easy")

    def figures(self, outlook: Outlook) -> list[Figure]:
        """It goes down the roster."""
        roster = list(outlook.state.setup.side(outlook.valuation.gang).profiles)
        return [min((f for f in outlook.gang if f.ready), key=lambda f: roster.index(f.id))]
