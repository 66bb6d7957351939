"""A user's own bot, named as `package.module:Class`: asking it, and checking its answers."""

import weakref

from sim.ai.bot import BotFailed, Decision
from sim.ai.bots.answers import Answer, Failure, Ready
from sim.ai.bots.user_bot_main import Request
from sim.ai.bots.user_bot_process import UserBotProcess
from sim.battle.engine import logged_bytes
from sim.battle.events import ActivationStarted, ItemPassed, Moved
from sim.battle.view import View
from sim.narration.refusals import explain

#: Moves and passes can be free, so AP alone would let one activation run to thousands of commands.
MOST_STEPS = 200
MOST_THOUGHT_S = 60.0
#: For the answers of a whole battle, shared equally by its sides. A move's path is logged a second
#: time as it is walked, so twice this must leave room in the largest log that can be opened.
MOST_ANSWERS_BYTES = 20_000_000


def names_a_class(name: str) -> bool:
    module, _, class_name = name.partition(":")
    return all(word.isidentifier() for word in (*module.split("."), class_name))


class UserBot:
    """Gives the bot's answer if the engine can take it, and otherwise raises `BotFailed`."""

    def __init__(self, name: str) -> None:
        self._name, self._place_of_decide = name, ""
        self._process = UserBotProcess.hire(name.partition(":")[0])
        made = self._ask(None)
        assert isinstance(made, Ready)
        self._place_of_decide = made.place
        weakref.finalize(self, self._process.release)

    def decide(self, view: View) -> Decision:
        if _steps_in_activation(view) >= MOST_STEPS:
            raise self._failed(f"it has not ended an activation after {MOST_STEPS} commands")
        answer = self._ask(view)
        assert isinstance(answer, Answer)
        decision = Decision(answer.command, answer.reason, answer.memory)
        if refusal := view.check(answer.command):
            raise self._failed(f"it gave {answer.command!r}, which was refused: {explain(refusal)}")
        share = MOST_ANSWERS_BYTES // len(view.state.gangs)
        if view.logged_bytes + logged_bytes(*decision) > share:
            raise self._failed(
                f"its commands, reasons and memories pass the limit of {share:,} bytes a battle"
            )
        return decision

    def _ask(self, view: View | None) -> Ready | Answer:
        reply = self._process.ask(Request(self._name, view, MOST_THOUGHT_S))
        if not isinstance(reply, Failure):
            return reply
        failure = self._failed(reply.cause, reply.place)
        for line in reply.traceback:
            failure.add_note(line)
        raise failure

    def _failed(self, cause: str, place: str = "") -> BotFailed:
        return BotFailed(self._name, cause, place or self._place_of_decide)


def _steps_in_activation(view: View) -> int:
    steps = 0
    for event in reversed(view.history if view.state.active else ()):
        if isinstance(event, ActivationStarted):
            break
        steps += isinstance(event, Moved | ItemPassed)
    return steps
