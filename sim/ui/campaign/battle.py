"""A campaign's battle on the table, played or watched."""

from collections.abc import Callable

from sim.battle.engine import Battle
from sim.ui.battle.modes import player_or_spectator
from sim.ui.battle.result import NextStep, show_result
from sim.ui.battle.scene import BattleScene
from sim.ui.battle.table_pane import TablePane
from sim.ui.campaign.session import CampaignSession
from sim.ui.playback.session import Session


def campaign_battle_scene(
    campaign: CampaignSession, battle: Battle, go_on: Callable[[], object]
) -> BattleScene:
    """Compose the screen for a battle that can be neither saved under a name nor taken over."""
    pane = TablePane(campaign.stage, Session(battle, campaign.stage.bot_runner))

    def end() -> None:
        campaign.settle(battle)
        show_result(pane, [campaign.camp.id], [NextStep("next", "The aftermath", go_on)])

    parts = player_or_spectator(pane, take_over=None)
    return BattleScene(pane, parts, on_end=end, autosave=campaign.save.battle)
