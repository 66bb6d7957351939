"""A session that keeps to the lessons, and the enemy that plays along with them."""

import math
from collections.abc import Callable, Sequence

from sim.ai.bot import Decision
from sim.battle import commands as cmd
from sim.battle.events import Event
from sim.battle.rules import kit
from sim.battle.view import View
from sim.geometry.shapes import Circle
from sim.ui.orders.intent import Intent
from sim.ui.orders.previewer import Previewer
from sim.ui.playback.bot_runner import BotRunner
from sim.ui.playback.session import Session
from sim.ui.toolkit.keys import Key
from sim.ui.tutorial.lessons import Lesson, lessons
from sim.ui.tutorial.position import PUPIL, SENTRY, LoadedDice, first_position
from sim.ui.tutorial.tasks import ActionTask

# It would hit in the open, and misses in heavy cover.
_SENTRYS_DIE = 5
# The lessons count on her going first in every turn.
_INITIATIVE = 6, 1
# He holds his fire until she is this far along the road, and so behind the sandbags.
_NOTICED_CM = 24
_OUT_OF_AP = f"Juno needs fresh AP first. Click End, or press {Key.END.cap}."


class TutorialSession(Session):
    def __init__(self, bot_runner: BotRunner, seed: int, say: Callable[[str], object]) -> None:
        self._dice = LoadedDice(seed)
        super().__init__(first_position(self._dice), _ScriptedEnemy(self, bot_runner))
        self.lessons = lessons(self.state.rules)
        self._say = say
        # How long the log was when each lesson began, so that an undo can go back a lesson.
        self._begun = [0]

    @property
    def number(self) -> int:
        """Of the lesson in hand, from 0."""
        return len(self._begun) - 1

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    @property
    def offers_help(self) -> bool:
        return self.lesson.task is None

    @property
    def must_end(self) -> bool:
        """Whether the lesson cannot go on until the next turn."""
        task = self.lesson.task
        return task is not None and self.awaits_person and task.out_of_ap(self.state)

    @property
    def prompt(self) -> str:
        return _OUT_OF_AP if self.must_end else self.lesson.prompt

    @property
    def target(self) -> Circle | str | None:
        """What is to be clicked: something on the table, or a button by its key."""
        if self.lesson.task is None or not self.awaits_person:
            return None
        return "end" if self.must_end else self.lesson.task.target(self.state)

    def resume(self, number: int) -> None:
        """Play the lessons before one, unseen, as a click on each mark would."""
        while self.number < number and (task := self.lesson.task):
            if self.awaits_person:
                state, target = self.state, self.target
                if isinstance(target, Circle):
                    self.give(
                        Previewer(state, state.figures[PUPIL]).preview(Intent(), target.at).commands
                    )
                elif isinstance(task, ActionTask) and not self.must_end:
                    self.give([task.command(state)])
                else:
                    self.give([cmd.EndActivation(PUPIL)])
                assert not self.awaits_person, "every mark leads to a command"
            self.update(math.inf)

    def give(
        self, commands: Sequence[cmd.Command], *, follows: bool = False, automatic: bool = False
    ) -> None:
        task = self.lesson.task
        ends = list(commands) == [cmd.EndActivation(PUPIL)]
        if (
            task is None
            or (ends and (follows or self.must_end))
            or task.allows(self.state, commands)
        ):
            super().give(commands, follows=follows, automatic=automatic)
        else:
            self._say(f"Not yet. {self.prompt}")

    def undo(self) -> None:
        super().undo()
        self._begun = [length for length in self._begun if length <= len(self.events)]

    def update(self, dt_s: float) -> list[Event]:
        shown, task = super().update(dt_s), self.lesson.task
        if task and self.awaits_person and task.done(self.state, self.events[self._begun[-1] :]):
            self._begun.append(len(self.events))
        return shown

    def _play(self, decision: Decision) -> list[Event]:
        task, command = self.lesson.task, decision.command
        faces: tuple[int, ...] = ()
        if task and isinstance(command, cmd.Shoot) and command.figure == SENTRY:
            faces = (_SENTRYS_DIE,)
        elif isinstance(task, ActionTask) and isinstance(command, type(task.command(self.state))):
            faces = task.dice
        if task and isinstance(command, cmd.EndActivation) and self.state.figures[SENTRY].standing:
            faces = _INITIATIVE
        with self._dice.showing(faces):
            return super()._play(decision)


class _ScriptedEnemy:
    """Until the last lesson the sentry fires once a turn, and nobody stirs. Then the AI plays."""

    def __init__(self, session: TutorialSession, bot_runner: BotRunner) -> None:
        self._session = session
        self._bot_runner = bot_runner
        self._answer: Decision | None = None

    def ask(self, bot: str, view: View) -> None:
        self._answer = _scripted_decision(view) if self._session.lesson.task else None
        if self._answer is None:
            self._bot_runner.ask(bot, view)

    def answer(self) -> Decision | None:
        answer, self._answer = self._answer, None
        return answer or self._bot_runner.answer()


def _scripted_decision(view: View) -> Decision:
    state = view.state
    figure = next(figure for figure in state.members(view.gang) if figure.ready)
    shots = (cmd.Shoot(figure.id, PUPIL, gun.id) for gun in kit.guns(state, figure))
    if figure.id == SENTRY and state.active is None and state.figures[PUPIL].at[0] > _NOTICED_CM:
        return Decision(next((s for s in shots if not view.check(s)), cmd.EndActivation(SENTRY)))
    return Decision(cmd.EndActivation(figure.id))
