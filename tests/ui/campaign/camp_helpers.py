"""Getting about a campaign in the window."""

from sim.storage.campaigns import CampaignSave, campaigns_in
from sim.storage.folder import UserFolder
from sim.ui.battle.scene import BattleScene
from sim.ui.campaign.auto_battle import AutoBattleScene
from sim.ui.campaign.camp import CampScene
from tests.ui.window import LONG_FRAME_S, Window


def opened(campaign, folder):
    CampaignSave(UserFolder(folder).campaigns / "campaign-1-1.jsonl").write(campaign.events)
    return continued(folder)


def continued(folder):
    window = Window(folder=folder)
    window.click("continue")
    return window


def reloaded(window):
    window.close()
    return continued(window.folder.root)


def campaign_session(window):
    return next(s.session for s in window.app.stage.scenes if isinstance(s, CampScene))


def saved(window):
    window.app.stage.autosaver.finish()
    return campaigns_in(window.folder.campaigns)[0]


def let_the_ai_fight(window):
    """Without drawing every frame."""
    while isinstance(window.scene, AutoBattleScene | BattleScene):
        window.scene.update(LONG_FRAME_S)
    window.frame()


def next_step(window):
    """Whatever the screen offers as the way on, with battles left to the AI."""
    keys = "yes", "auto", "play_on", "next", "site:0", "choose:0", "choose:1", "choose:2"
    if isinstance(window.scene, AutoBattleScene):
        let_the_ai_fight(window)
    else:
        window.click(next(key for key in keys if key in window.controls and window.enabled(key)))


def play_to_round(window, round_):
    for _ in range(40):
        if isinstance(window.scene, CampScene) and campaign_session(window).state.round >= round_:
            return
        next_step(window)
    raise AssertionError(f"stuck in {window.scene}")
