"""A battle being played in the window: who is asked for commands, and what may be taken back."""

from collections.abc import Callable, Sequence

from sim.ai.bot import Decision
from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.commands import Command, Move
from sim.battle.engine import Battle
from sim.battle.events import (
    ActivationEnded,
    BattleEnded,
    BattleStarted,
    Commanded,
    DiscTurned,
    Event,
    Irradiated,
    Moved,
    Shot,
    TurnStarted,
)
from sim.battle.pipeline import check
from sim.battle.setup import HUMAN
from sim.battle.state import Phase
from sim.battle.view import View
from sim.ui.playback.bot_runner import BotRunner
from sim.ui.playback.event_player import EventPlayer
from sim.ui.playback.story import Story


class Session(EventPlayer):
    """Holds the battle and its secrets, so that the board and the panels need not."""

    def __init__(self, battle: Battle, bot_runner: BotRunner, *, quick: bool = False) -> None:
        """In a quick battle the AI does the set-up for everyone, and it is not shown."""
        self._battle = battle
        self._bot_runner = bot_runner
        # A log tells its own story from the start. A bare position's begins here.
        self.has_whole_log = logged = isinstance(next(iter(battle.events), None), BattleStarted)
        self._story_start = 0 if logged else len(battle.events)
        self._position = None if logged else battle.state.copy()
        super().__init__(battle.state.copy(), self._new_story())
        self.quick = quick
        #: Called whenever the battle's log has changed.
        self.on_change: Callable[[], object] = lambda: None
        #: How fast a person's own commands are shown. `speed` is for the AI's.
        self.own_speed = 1.0
        #: Whether the battle goes on while the walks that nothing comes of are still being shown.
        self.hurries_walks = False
        self._showing_own = self._automatic = False
        self._skipping = False
        self._asked = False
        self._delegated: set[tuple[str, Phase]] = set()
        # The gangs that the AI plays for people: each for one figure's activation, or to the end.
        self._handovers: dict[str, str | None] = {}
        self._given_for_people: list[Event] = []
        # Where in the log a command went on with the same click, so that undo takes both.
        self._follow_ups: set[int] = set()

    @property
    def people(self) -> list[str]:
        """The gangs that are commanded with the mouse. With none, the battle is a demo."""
        return [side.id for side in self.state.setup.sides if side.player == HUMAN]

    @property
    def events(self) -> Sequence[Event]:
        """The whole log, secrets and all: for saving it, and for telling it once it is over."""
        return self._battle.events

    @property
    def events_so_far(self) -> Sequence[Event]:
        """The log to the end of the command on show."""
        return self._battle.events

    @property
    def hotspots(self) -> tuple[str, ...]:
        """The ids of all the hot discs, for a watcher's eyes. Empty if a person plays."""
        return () if self.people else self._battle.fate.hotspots

    @property
    def awaits_person(self) -> bool:
        return self.caught_up and self.state.decider is not None and self._deciding_bot() is None

    @property
    def offers_help(self) -> bool:
        """Whether the AI will give hints, and play for a person."""
        return bool(self.people)

    @property
    def handed_over(self) -> bool:
        return bool(self._handovers)

    @property
    def skipping(self) -> bool:
        return super().skipping or self._skipping or (self.quick and not self.state.turn)

    @property
    def result(self) -> BattleEnded | None:
        """None until the end has been shown."""
        return self._battle.result if self.caught_up else None

    def give(
        self, commands: Sequence[Command], *, follows: bool = False, automatic: bool = False
    ) -> None:
        """Play a person's commands in order, until one is refused or a move meets bad news.

        Undo takes those that it `follows` with them. `automatic` ones are shown as the AI's are.
        """
        if not self.awaits_person:
            return
        self._automatic = automatic or (follows and self._automatic)
        for command in commands:
            rest: Command | None = command
            while rest:
                if check(self._battle.state, rest):
                    return
                if follows:
                    self._follow_ups.add(len(self._battle.events))
                events, follows = self._play(Decision(rest)), True
                if isinstance(rest, Move) and _bad_news(events):
                    return
                rest = _rest_of(rest, events) if isinstance(rest, Move) else None

    def play_hint(self, hint: Decision) -> None:
        """Play it as the person's own order. Its memory lets the next hint go on with the plan."""
        if self.awaits_person:
            self._automatic = False
            self._play(hint)

    def view(self) -> View:
        """That of the gang that must decide. A figure that is handed over is already active."""
        view = View.shared(self._battle)
        view.state.active = self._handovers.get(view.gang) or view.state.active
        return view

    def given_by_person(self, event: Commanded) -> bool:
        """Whether a person gave the command, rather than an AI in their place or its own."""
        return event.gang in self.people and not any(e is event for e in self._given_for_people)

    def hand_over(self, figure: str | None = None) -> None:
        """Let the AI play a figure's activation for the person who must decide; or the battle."""
        if self.offers_help and self.awaits_person and self.state.decider:
            self._handovers[self.state.decider] = figure

    def take_back(self) -> None:
        """What the AI has played stands. What it is still thinking of is dropped."""
        self._handovers.clear()
        self._asked = self._skipping = False

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        """Take back a person's last order, and any reply: none of it rolled or turned anything."""
        if (point := self._undo_point()) is None:
            return
        self._battle.undo(point)
        self._follow_ups = {index for index in self._follow_ups if index < point}
        self._jump(self._battle.state.copy(), self._new_story())
        self.take_back()
        self._delegated.clear()
        self.on_change()

    def _new_story(self) -> Story:
        return Story.of(self._battle.events[self._story_start :], self._position)

    def _undo_point(self) -> int | None:
        if self.quick and not self.state.turn:
            return None
        for point in reversed(self._battle.undo_points()):
            event = self._battle.events[point]
            assert isinstance(event, Commanded)
            if event.gang in self.people and point not in self._follow_ups:
                return point
        return None

    def delegate(self) -> None:
        """Let the AI finish this phase for the gang that must decide."""
        if self.state.decider is not None:
            self._delegated.add((self.state.decider, self.state.phase))

    def skip(self) -> None:
        """Show nothing more until a person is wanted."""
        self._skipping = bool(self.people) and not self.awaits_person

    def update(self, dt_s: float) -> list[Event]:
        """Let time pass. Gives the events that came on show."""
        # Bots are asked at once, so that they think while the last command is being shown.
        if not self._asked and (bot := self._deciding_bot()):
            self._bot_runner.ask(bot, self.view())
            self._asked = True
        if self.halted:
            return []
        if self._asked and self.caught_up and (decision := self._bot_runner.answer()):
            self._asked = False
            if self.state.decider in self._handovers:
                self._play_for(self.state.decider, decision)
            else:
                self._play(decision)
        if self.caught_up:
            return []
        shown = self._show(dt_s * (self.own_speed if self._showing_own else self.speed))
        self._skipping &= not self.awaits_person
        return shown

    def _play(self, decision: Decision) -> list[Event]:
        events = self._battle.play(*decision)
        self._unshown += events
        self.on_change()
        return events

    def _play_for(self, gang: str, decision: Decision) -> None:
        """Undo takes all that the AI played of one activation as one order."""
        last = next((e for e in reversed(self.events) if isinstance(e, Commanded)), None)
        if self.state.active and last and not self.given_by_person(last):
            self._follow_ups.add(len(self.events))
        self._given_for_people.append(self._play(decision)[0])
        if self._handovers[gang] not in (None, self._battle.state.active):
            del self._handovers[gang]

    def _apply(self, event: Event) -> None:
        super()._apply(event)
        if isinstance(event, Commanded):
            self._showing_own = self.given_by_person(event)
        elif isinstance(event, ActivationEnded | TurnStarted):
            # What follows by itself, such as a new turn, is news to the person too.
            self._showing_own = False

    @property
    def _hurried(self) -> bool:
        return self.hurries_walks and (self._automatic or not self._showing_own)

    def _deciding_bot(self) -> str | None:
        state = self._battle.state
        if state.decider is None:
            return None
        delegated = (state.decider, state.phase) in self._delegated
        if delegated or state.decider in self._handovers or (self.quick and not state.turn):
            return DEFAULT_BOT
        player = state.setup.side(state.decider).played_by
        return None if player == HUMAN else player


def _bad_news(events: Sequence[Event]) -> bool:
    """A dose from a hotspot that lay face up was bargained for."""
    kinds = set(map(type, events))
    return Shot in kinds or {DiscTurned, Irradiated} <= kinds


def _rest_of(move: Move, events: Sequence[Event]) -> Move | None:
    covered = next(event.path for event in events if isinstance(event, Moved))
    rest = tuple(point for point in move.path if point not in covered)
    return Move(move.figure, rest, move.drag) if covered[-1] != move.path[-1] else None
