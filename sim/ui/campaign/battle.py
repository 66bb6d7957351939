"""A campaign's battle on the table, played or watched."""

from collections.abc import Callable

from sim.battle.engine import Battle
from sim.ui.battle.result import WayOn
from sim.ui.battle.scene import BattleScene
from sim.ui.campaign.session import Journey
from sim.ui.playback.session import Session


class CampaignBattleScene(BattleScene):
    stands_alone = False

    def __init__(self, journey: Journey, battle: Battle, go_on: Callable[[], object]) -> None:
        stage = journey.stage
        super().__init__(stage, Session(battle, stage.thinker), journey.save.battle)
        self._journey = journey
        self._battle = battle
        self._go_on = go_on

    def _end(self) -> None:
        self._journey.settle(self._battle)
        self._show_result([self._journey.camp.id], [WayOn("next", "The aftermath", self._go_on)])
