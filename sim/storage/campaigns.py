"""Saved campaigns. Each is the log of its events, with the battle in hand saved beside it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sim.battle.engine import Battle
from sim.campaign.engine import Campaign
from sim.campaign.events import Event
from sim.content.reader import ContentError
from sim.storage.campaign_log import read_campaign
from sim.storage.saves import Save, saves_in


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
