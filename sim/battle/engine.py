"""One battle: its state, its secrets and its log."""

import copy
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import msgspec

from sim.battle.apply import apply
from sim.battle.commands import Command
from sim.battle.dice import Fate
from sim.battle.events import (
    LOG_FORMAT,
    Awaited,
    BattleEnded,
    BattleStarted,
    Commanded,
    DiscTurned,
    Event,
    Record,
)
from sim.battle.pipeline import check, resolve
from sim.battle.reasons import Reason
from sim.battle.refusals import Refused
from sim.battle.rules import objectives, scoring, set_up, turn
from sim.battle.setup import Setup
from sim.battle.state import State

_NOTES = msgspec.json.Decoder(tuple[Reason | str | None, Any])


def logged_bytes(command: Command, reason: Reason | str | None, memory: Any) -> int:
    # A script's command may hold numpy's numbers.
    return len(msgspec.json.encode((command, reason, memory), enc_hook=str))


class Battle:
    """Takes commands, and gives events. Bots and the window see it only through a `View`."""

    def __init__(self, state: State, fate: Fate) -> None:
        """Play on from any position. `start` and `resume` are the usual ways in."""
        self.state = state
        self.fate = fate
        #: The whole log, and the part of it that everyone may know.
        self.events: list[Event] = []
        self.history: list[Event] = []
        self.commands_given = 0
        self.memories: dict[str, Any] = {}
        #: How much of the log each gang's commands take up.
        self.logged_bytes: Counter[str] = Counter()
        self._first_state = state.copy()

    @classmethod
    def start(cls, setup: Setup, seed: int) -> "Battle":
        """A new battle, waiting for its first command."""
        battle = cls(State.of(setup), Fate(seed))
        opening = [BattleStarted(LOG_FORMAT, seed, setup)]
        battle._record(chain(opening, set_up.map_hiding_places(battle.state)))
        battle._record(scoring.with_scores(battle.state, objectives.place_objectives(battle.state)))
        battle._record(scoring.with_scores(battle.state, turn.advance(battle.state, battle.fate)))
        return battle

    @classmethod
    def resume(cls, events: Sequence[Event]) -> "Battle":
        """The battle that a log describes, rebuilt by applying its events."""
        first = events[0] if events else None
        if not isinstance(first, BattleStarted) or not isinstance(
            events[-1], Awaited | BattleEnded
        ):
            raise ValueError("a log runs from battle_started to awaited or battle_ended")
        rolled = next((e.dice_rolled for e in reversed(events) if isinstance(e, Awaited)), 0)
        battle = cls(State.of(first.setup), Fate(first.seed, rolled))
        battle._record(events)
        set_up.shuffle_discs(battle.state, battle.fate)
        return battle

    @property
    def result(self) -> BattleEnded | None:
        """None until the battle is over."""
        last = self.events[-1] if self.events else None
        return last if isinstance(last, BattleEnded) else None

    def play(
        self, command: Command, reason: Reason | str | None = None, memory: Any = None
    ) -> list[Event]:
        """Carry out the deciding gang's command, and all that follows until the next is needed.

        Raises `Refused`, having changed nothing, if the command breaks a rule.
        """
        if refusal := check(self.state, command):
            raise Refused(command, refusal)
        assert self.state.decider is not None
        # Copies, since their giver may go on to change them. Through JSON, so that a memory is the
        # same whether or not the battle was saved meanwhile.
        command = copy.deepcopy(command)
        reason, memory = _NOTES.decode(msgspec.json.encode((reason, memory)))
        before = len(self.events)
        self._record([Commanded(self.state.decider, command, reason, memory)])
        events = chain(resolve(self.state, self.fate, command), turn.advance(self.state, self.fate))
        self._record(scoring.with_scores(self.state, events))
        return self.events[before:]

    def undo_points(self) -> list[int]:
        """Where in `events` each command is since the last die was rolled or disc turned."""
        points: list[int] = []
        command = None
        for index in reversed(range(len(self.events))):
            event = self.events[index]
            if isinstance(event, DiscTurned | BattleEnded):
                break
            if isinstance(event, Commanded):
                command = index
            elif isinstance(event, Awaited) and command is not None:
                if event.dice_rolled != self.fate.rolled:
                    break
                points.append(command)
        return points[::-1]

    def undo(self, point: int) -> None:
        """Take back the command at one of the `undo_points`, and all that followed it."""
        if point not in self.undo_points():
            raise ValueError("only commands since the last die or disc can be taken back")
        kept = self.events[:point]
        self.state, self.events, self.history = self._first_state.copy(), [], []
        self.commands_given, self.memories, self.logged_bytes = 0, {}, Counter()
        self._record(kept)

    def _record(self, events: Iterable[Event]) -> None:
        for event in events:
            apply(self.state, event)
            self.events.append(event)
            if isinstance(event, Commanded):
                self.commands_given += 1
                self.memories[event.gang] = event.memory
                given = event.command, event.reason, event.memory
                self.logged_bytes[event.gang] += logged_bytes(*given)
            elif not isinstance(event, Record):
                self.history.append(event)
