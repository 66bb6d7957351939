"""Open a campaign, new or saved."""

from datetime import datetime
from functools import partial

from sim.battle.engine import Battle
from sim.campaign.engine import Campaign
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.campaigns import CampaignSave, campaigns_in, lock_new_campaign
from sim.storage.locks import Lock
from sim.ui.campaign import status_text
from sim.ui.campaign.camp import CampScene
from sim.ui.campaign.session import CampaignSession
from sim.ui.dialogs.saved_files import lock_or_offer_copy, report_damage
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.canvas import Callback


def last_played(save: CampaignSave) -> datetime:
    return max(file.written or datetime.min for file in (save.file, save.battle))


def saved_campaigns(stage: Stage) -> list[CampaignSave]:
    """Return the saved campaigns, the last played first."""
    stage.autosaver.finish()
    return sorted(campaigns_in(stage.folder.campaigns), key=last_played, reverse=True)


def campaign_summary(save: CampaignSave) -> tuple[str, str]:
    """Return the name of the player's gang, and how its campaign stands."""
    try:
        state = save.read().state
    except ContentError:
        return printable(save.path.name), "Cannot be opened: click to see why"
    camp = state.camps[state.player]
    standing = "in battle" if state.engagements else f"{camp.renown} renown"
    return camp.gang.name, f"{status_text.progress(state)} · {standing}"


def start_campaign(stage: Stage, campaign: Campaign, battle: Battle | None = None) -> None:
    lock = lock_new_campaign(stage.folder.campaigns, campaign.state.seed)
    session = CampaignSession(stage, CampaignSave(lock.path), campaign)
    session.autosave()
    if battle:
        session.autosave_battle(battle)
    _show_camp(session, lock)


def open_campaign(stage: Stage, save: CampaignSave) -> None:
    """Open a campaign, or say why not and offer a copy or the save before it."""
    if lock := lock_or_offer_copy(stage, save.path, "campaign", partial(_open, stage, save, None)):
        _open(stage, save, lock)


def _open(stage: Stage, save: CampaignSave, lock: Lock | None) -> None:
    """Open a save, or a copy of it if there is no lock."""
    try:
        campaign = save.read()
    except ContentError as error:
        if lock:
            lock.release()
        report_damage(stage, "campaign", error, _previous(stage, save))
    else:
        if lock:
            _show_camp(CampaignSession(stage, save, campaign), lock)
        else:
            _open_copy(stage, save, campaign)


def _previous(stage: Stage, save: CampaignSave) -> Callback | None:
    try:
        return partial(_open_copy, stage, save, save.previous.read())
    except ContentError:
        return None


def _open_copy(stage: Stage, original: CampaignSave, campaign: Campaign) -> None:
    try:
        battle = original.battle_in_hand(campaign) if campaign.state.engagements else None
    except ContentError:
        battle = original.earlier_battle(campaign)
    start_campaign(stage, campaign, battle)


def _show_camp(session: CampaignSession, lock: Lock) -> None:
    camp = CampScene(session)
    session.stage.go_to(camp)
    session.stage.hold_lock(camp, lock)
    camp.go_on()
