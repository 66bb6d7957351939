"""The gang AI, looking ahead at the dice, the discs and the enemy's replies."""

from sim.ai.bot import Decision
from sim.ai.bots.leanings import leaned
from sim.ai.bots.normal import NormalBot
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.replies import Foresight
from sim.ai.planning import agenda, opening
from sim.ai.planning.explain import Choice
from sim.ai.planning.look_ahead import look_ahead, urgency
from sim.ai.planning.order import by_stake
from sim.ai.planning.planner import Planner
from sim.ai.planning.situation import Situation
from sim.battle.events import Moved
from sim.battle.state import Figure
from sim.battle.view import View
from sim.content.personalities import Weights

# Its budget: it plans for so many figures before it activates one.
_MOST_FIGURES = 3


class HardBot(NormalBot):
    outlook = Foresight
    in_character = 0.5

    def weights(self, view: View) -> Weights:
        return leaned(super().weights(view), "hard")

    def deploy(self, view: View) -> Decision:
        return opening.deploy(view.state, view.gang, self.weights(view), Foresight.spacing_cm)

    def routine(self, view: View) -> Decision | None:
        """It does what it walked somewhere for, but thinks again after anything else."""
        walked = view.history and isinstance(view.history[-1], Moved)
        return agenda.next_item(view) if walked else agenda.spent(view.state)

    def figures(self, outlook: Outlook) -> list[Figure]:
        """Those with most at stake, and the one with least, whose activation is cheap."""
        *keenest, cheapest = by_stake(outlook)
        return [*keenest[: _MOST_FIGURES - 1], cheapest]

    def choose(self, view: View, situations: list[Situation]) -> Choice:
        foresight = situations[0].outlook
        assert isinstance(foresight, Foresight)
        planners = map(Planner, situations)
        return look_ahead(view, max(planners, key=lambda planner: urgency(foresight, planner)))
