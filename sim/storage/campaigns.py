"""Saved campaigns. Each is the log of its events, with the battle in hand saved beside it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec
from shapely.errors import ShapelyError

from sim.ai.roster import stand_in
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.campaign import fielding, muster, words
from sim.campaign.engine import Campaign
from sim.campaign.events import CAMPAIGN_FORMAT, Event
from sim.content.library import shipped
from sim.content.reader import ContentError, read_at_most
from sim.storage.log import MOST_LOG_BYTES, damaged, decode_lines
from sim.storage.saves import Save, saves_in

_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


class CampaignSave(NamedTuple):
    file: Save

    @property
    def battle(self) -> Save:
        """Where the battle in hand is autosaved. One that has been settled is ignored."""
        return Save(self.file.path.parent / "battles" / self.file.path.name)

    @property
    def previous(self) -> "CampaignSave":
        """To be read if this one is damaged. Write what it gives to this one, and not to it."""
        return CampaignSave(self.file.previous)

    def read(self) -> Campaign:
        return read_campaign(self.file.path)

    def write(self, events: Sequence[Event]) -> None:
        self.file.write(events)

    def battle_in_hand(self, campaign: Campaign) -> Battle:
        """That of the first engagement, as far as it has got. It may even be finished.

        Raises `ContentError` if its save is damaged, and so is the one before.
        """
        if self.battle.written is None:
            return campaign.next_battle()
        try:
            battle = self.battle.read()
        except ContentError:
            with suppress(ContentError):
                if campaign.awaits(earlier := self.battle.previous.read()):
                    return earlier
            raise
        return battle if campaign.awaits(battle) else campaign.next_battle()

    def delete(self) -> None:
        self.battle.delete()
        self.file.delete()


def campaigns_in(folder: Path) -> list[CampaignSave]:
    """The latest first."""
    return [CampaignSave(save) for save in saves_in(folder)]


def new_campaign_save(folder: Path, seed: int) -> CampaignSave:
    saves = (Save(folder / f"campaign-{seed}-{number}.jsonl") for number in count(1))
    return CampaignSave(next(save for save in saves if save.written is None))


def read_campaign(path: Path) -> Campaign:
    """Nothing that the file names is ever run."""
    events = decode_lines(read_at_most(path, MOST_LOG_BYTES), _DECODER, CAMPAIGN_FORMAT, str(path))
    try:
        campaign = Campaign(events)
        _look_over(campaign)
    except (LookupError, ValueError, AssertionError, ShapelyError):
        raise damaged(str(path), "", "its events do not fit together") from None
    return campaign


def _look_over(campaign: Campaign) -> None:
    """Follow the ids that applying events does not, so that a bad one fails now and not in play."""
    state = campaign.state
    if not campaign.at_rest:
        raise ValueError("it stops in the middle of a step")
    if not set(state.maps) <= set(shipped("map")):
        raise ValueError("a map is not one of ours")
    for event in campaign.events:
        words.describe(state, event)
    for gang in state.camps:
        muster.strength(state, gang)
    for item in state.items.values():
        state.rules.items[item.kind]
    state.level = _safe(state.level)
    for engagement in state.engagements:
        engagement.players.update({gang: _safe(name) for gang, name in engagement.players.items()})
        fielding.setup_of(state, engagement)


def _safe(player: str) -> str:
    if (name := player if player == HUMAN else stand_in(player)) is None:
        raise ValueError("a player is not one of our bots")
    return name
