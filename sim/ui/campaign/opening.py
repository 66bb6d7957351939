"""Opening a campaign, new or saved."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from sim.campaign.engine import Campaign
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.campaigns import CampaignSave, campaigns_in, new_campaign_save
from sim.ui.campaign import telling
from sim.ui.campaign.camp import CampScene
from sim.ui.campaign.journey import Journey
from sim.ui.scenes.confirm import ConfirmScene, MessageScene
from sim.ui.stage import Stage


def last_played(save: CampaignSave) -> datetime:
    return max(file.written or datetime.min for file in (save.file, save.battle))


def saved_campaigns(stage: Stage) -> list[CampaignSave]:
    """The last played first."""
    stage.autosaver.finish()
    return sorted(campaigns_in(stage.folder.campaigns), key=last_played, reverse=True)


def about(save: CampaignSave) -> tuple[str, str]:
    """Whose it is, and how it stands."""
    try:
        state = save.read().state
    except ContentError:
        return printable(save.file.path.name), "Cannot be opened: click to see why"
    camp = state.camps[state.player]
    parts = telling.progress(state), "in battle" if state.engagements else f"{camp.renown} renown"
    return camp.gang.name, " · ".join(parts)


def begin(stage: Stage, campaign: Campaign) -> None:
    _enter(_with_new_save(stage, campaign))


def open_campaign(stage: Stage, save: CampaignSave) -> None:
    """Or say why not, and offer the save before it."""
    try:
        campaign = save.read()
    except ContentError as error:
        title = "This campaign cannot be opened"
        try:
            before = partial(_open_previous, stage, save, save.previous.read())
        except ContentError:
            stage.push(MessageScene(stage, title, str(error)))
        else:
            detail = f"{error}\n\nThe save before it is sound."
            stage.push(ConfirmScene(stage, title, detail, "Open the one before", before))
    else:
        _enter(Journey(stage, save, campaign))


def _open_previous(stage: Stage, damaged: CampaignSave, campaign: Campaign) -> None:
    """With a save of its own, so that the damaged one is left alone."""
    journey = _with_new_save(stage, campaign)
    if journey.in_battle:
        with suppress(ContentError):
            journey.keep_battle(damaged.battle_in_hand(campaign))
    _enter(journey)


def _with_new_save(stage: Stage, campaign: Campaign) -> Journey:
    save = new_campaign_save(stage.folder.campaigns, campaign.state.seed)
    journey = Journey(stage, save, campaign)
    journey.keep()
    return journey


def _enter(journey: Journey) -> None:
    camp = CampScene(journey)
    journey.stage.go_to(camp)
    camp.go_on()
