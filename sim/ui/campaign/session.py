"""Hold the campaign that is open in the window, and keep it saved."""

from collections.abc import Callable
from functools import partial

from sim.battle.engine import Battle
from sim.campaign import quartermaster, words
from sim.campaign.commands import Command
from sim.campaign.engine import Campaign
from sim.campaign.state import Camp, Item, Member, State
from sim.narration.lines import Line
from sim.narration.names import sentence
from sim.storage.campaigns import CampaignSave
from sim.ui.shell.stage import Stage
from sim.ui.toolkit import theme


class CampaignSession:
    def __init__(self, stage: Stage, save: CampaignSave, campaign: Campaign) -> None:
        self.stage = stage
        self.save = save
        self.campaign = campaign
        self.state = campaign.state
        self.camp = self.state.camps[self.state.player]
        self.colours = theme.distinct_colours(
            {c.id: c.gang.colour for c in self.state.camps.values()}
        )
        self._histories: dict[str, list[tuple[int, Line]]] = {}

    @property
    def in_battle(self) -> bool:
        """Say whether the battle that is to be settled next is the player's own."""
        return any(self.camp.id in each.site.gangs for each in self.state.engagements[:1])

    def history(self, of: Member | Item) -> list[tuple[int, Line]]:
        """Return a history, cached until something happens since it reads the whole log."""
        if of.id not in self._histories:
            self._histories[of.id] = words.history(self.state, self.campaign.events, of)
        return self._histories[of.id]

    def refusal(self, command: Command) -> str | None:
        refusal = self.campaign.check(command)
        return f"{sentence(words.explain(refusal))}." if refusal else None

    def offer(self, command: Command) -> Callable[[], object] | None:
        """Return a callback that plays a command, or None if it would be refused."""
        return None if self.campaign.check(command) else partial(self.play, command)

    def play(self, command: Command) -> bool:
        """Play a command, or tell the player why it is refused and return False."""
        if refusal := self.refusal(command):
            self.stage.notice.warn(refusal)
            return False
        self.campaign.play(command)
        self.autosave()
        return True

    def delegate(self, orders: Callable[[State, Camp], quartermaster.Orders]) -> None:
        self.campaign.delegate(orders)
        self.autosave()

    def autosave(self) -> None:
        """Save the campaign. Call this after every change."""
        self._histories.clear()
        self.stage.autosaver.save(self.save.file, self.campaign.events)

    def current_battle(self) -> Battle:
        """Return the battle under way. Raise `ContentError` if its save is damaged.

        One between rivals is never saved, since it goes the same way every time.
        """
        if not self.in_battle:
            return self.campaign.next_battle()
        self.stage.autosaver.finish()
        return self.save.battle_in_hand(self.campaign)

    def autosave_battle(self, battle: Battle) -> None:
        if self.in_battle:
            self.stage.autosaver.save(self.save.battle, battle.events)

    def settle(self, battle: Battle) -> None:
        """Settle a battle, and delete its save only once the result is on the disk."""
        autosaver = self.stage.autosaver
        if self.in_battle:
            autosaver.keep_replay(self.stage.folder.replays, "played", battle.events)
        self.campaign.settle(battle)
        self.autosave()
        autosaver.finish()
        if not autosaver.cause:
            autosaver.discard(self.save.battle)
