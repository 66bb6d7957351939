"""What the AI would do in a person's place. Asking changes nothing in the battle."""

from typing import NamedTuple

from sim.ai.bot import Decision
from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.commands import Action, Deploy
from sim.battle.events import Commanded
from sim.narration.commands import label
from sim.ui.orders.commander import Commander
from sim.ui.playback.bot_runner import BotRunner
from sim.ui.playback.explanations import Explanation, explanation_of
from sim.ui.playback.session import Session


class Hint(NamedTuple):
    decision: Decision
    explanation: Explanation
    #: The command, which may be only the first step of the plan.
    label: str


class Hints:
    def __init__(self, session: Session, commander: Commander, bot_runner: BotRunner) -> None:
        """The thinker is the session's own, which is idle whenever a person is wanted."""
        self._session = session
        self._commander = commander
        self._bot_runner = bot_runner
        self._asked_at: int | None = None
        self._hint: Hint | None = None

    @property
    def shown(self) -> Hint | None:
        return self._hint if self._wanted else None

    @property
    def thinking(self) -> bool:
        return self._wanted and self._hint is None

    def ask(self) -> None:
        session = self._session
        if session.offers_help and session.awaits_person and not self._wanted:
            self._asked_at, self._hint = session.revision, None
            self._bot_runner.ask(DEFAULT_BOT, session.view())

    def dismiss(self) -> bool:
        """False if there was no hint, on show or on its way."""
        wanted, self._asked_at, self._hint = self._wanted, None, None
        return wanted

    def follow(self) -> None:
        if hint := self.shown:
            self._session.play_hint(hint.decision)
            self._commander.refresh()

    def update(self) -> None:
        if not self._wanted:
            self.dismiss()
        elif self.thinking and (decision := self._bot_runner.answer()):
            state, command = self._session.state, decision.command
            assert state.decider is not None
            explanation = explanation_of(state, Commanded(state.decider, command, decision.reason))
            self._hint = Hint(decision, explanation, label(state, command))
            if isinstance(command, Action | Deploy):
                self._commander.select(command.figure)

    @property
    def _wanted(self) -> bool:
        """Whether one was asked for in the position that is still on the table."""
        return self._asked_at == self._session.revision and self._session.awaits_person
