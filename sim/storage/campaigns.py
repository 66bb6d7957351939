"""Saved campaigns. Each is the log of its events, with the battle in hand saved beside it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sim.battle.engine import Battle
from sim.campaign.engine import Campaign
from sim.campaign.events import Event
from sim.content.reader import ContentError
from sim.storage.campaign_log import read_campaign
from sim.storage.locks import Lock
from sim.storage.saves import Save, lock_unused, saves_in


class CampaignSave(NamedTuple):
    path: Path

    @property
    def file(self) -> Save:
        return Save(self.path, read_campaign)

    @property
    def battle(self) -> Save:
        """Where the battle in hand is autosaved. One that has been settled is ignored."""
        return Save(self.path.parent / "battles" / self.path.name)

    @property
    def previous(self) -> "CampaignSave":
        """To be read if this one is damaged. Write what it gives to this one, and not to it."""
        return CampaignSave(self.file.previous.path)

    def read(self) -> Campaign:
        return read_campaign(self.path)

    def write(self, events: Sequence[Event]) -> None:
        self.file.write(events)

    def battle_in_hand(self, campaign: Campaign) -> Battle:
        """That of the first engagement, as far as it has got. It may even be finished.

        Raises `ContentError` if its save is damaged.
        """
        if self.battle.written is not None and campaign.awaits(battle := self.battle.read()):
            return battle
        return campaign.next_battle()

    def earlier_battle(self, campaign: Campaign) -> Battle | None:
        """The battle in hand as it was saved the time before, if that will open."""
        with suppress(ContentError):
            if campaign.awaits(battle := self.battle.previous.read()):
                return battle
        return None

    def delete(self) -> None:
        self.battle.delete()
        self.file.delete()


def campaigns_in(folder: Path) -> list[CampaignSave]:
    """The latest first."""
    return [CampaignSave(save.path) for save in saves_in(folder)]


def lock_new_campaign(folder: Path, seed: int) -> Lock:
    return lock_unused(folder, f"campaign-{seed}")
