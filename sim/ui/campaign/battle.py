"""A campaign's battle on the table, played or watched."""

from collections.abc import Callable

from sim.battle.engine import Battle
from sim.ui.battle.result import WayOn
from sim.ui.battle.scene import BattleScene
from sim.ui.campaign.session import CampaignSession
from sim.ui.playback.session import Session


class CampaignBattleScene(BattleScene):
    stands_alone = False

    def __init__(
        self, campaign_session: CampaignSession, battle: Battle, go_on: Callable[[], object]
    ) -> None:
        stage = campaign_session.stage
        super().__init__(stage, Session(battle, stage.bot_runner), campaign_session.save.battle)
        self._campaign_session = campaign_session
        self._battle = battle
        self._go_on = go_on

    def _end(self) -> None:
        self._campaign_session.settle(self._battle)
        self._show_result(
            [self._campaign_session.camp.id], [WayOn("next", "The aftermath", self._go_on)]
        )
