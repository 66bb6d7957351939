"""What one gang may know. The only door from a battle to a bot."""

import pickle
from dataclasses import dataclass
from typing import Any

import msgspec

from sim.battle.commands import Command
from sim.battle.dice import Fate, keyed
from sim.battle.engine import Battle
from sim.battle.events import Event
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules.radiation import hidden_hotspots
from sim.battle.state import State


@dataclass(frozen=True)
class View:
    """No disc faces, no seed and no dice: a state holds none, and the history leaves them out."""

    state: State
    gang: str
    history: tuple[Event, ...]
    #: What this gang's bot asked to remember with its last command.
    memory: Any
    #: Seeds the bot's own dice. The same for the same gang and command number.
    luck: int
    #: How much of the log this gang's commands have taken up.
    logged_bytes: int

    @classmethod
    def of(cls, battle: Battle, gang: str | None = None) -> "View":
        """The view of a gang: the one that must decide, unless given.

        It shares nothing with the battle, so changing any part of it changes only the view.
        """
        shared = cls.shared(battle, gang)
        # Much quicker than `deepcopy`.
        view: View = pickle.loads(pickle.dumps(shared))
        battle.state.setup.lend_table(view.state.setup, view.gang)
        return view

    @classmethod
    def shared(cls, battle: Battle, gang: str | None = None) -> "View":
        """A quick view for the game's own use. Its set-up and events are the battle's own."""
        gang = gang or battle.state.decider
        if gang is None:
            raise ValueError("the battle is over, so name the gang whose view you want")
        # A memory has been through JSON once already, and that is the quickest way to copy it.
        memory = msgspec.json.decode(msgspec.json.encode(battle.memories.get(gang)))
        luck = keyed(battle.fate.seed, "luck", gang, battle.commands_given)
        state, history = battle.state.copy(), tuple(battle.history)
        return cls(state, gang, history, memory, luck, battle.logged_bytes[gang])

    def check(self, command: Command) -> Refusal | None:
        return check(self.state, command)

    def cost_ap(self, command: Command) -> int:
        return cost_ap(self.state, command)

    def dice(self) -> Fate:
        """Dice of the bot's own, which tell it nothing of the battle's."""
        return Fate(self.luck)

    def imagine(self, sample: int = 0) -> Battle:
        """A battle to look ahead in, with its own dice and faces that fit the discs turned."""
        state, fate = self.state.copy(), Fate(keyed(self.luck, "imagined", sample))
        fate.shuffle((d.id for d in state.discs.values() if d.face_down), hidden_hotspots(state))
        fate.hotspots += tuple(disc.id for disc in state.discs.values() if disc.hot)
        return Battle(state, fate)
